import { pickOne } from '../../../src/core/random';
import { openPairs } from '../../../src/games/link/board/links';
import { parseBoard } from '../../../src/games/link/board/notation';
import { rowsFrom } from '../../browser/support/labels';
import { until } from '../../browser/support/player';
import { addressOf } from '../../browser/support/texts';
import { samplesOf } from '../../support/samples';

const UNDO_CHANCE = 0.15;
const DUEL_CELLS = 36;

const anyOf = (items) => pickOne(items, Math.random);
const differs = (before, after) => before.some(({ name }, place) => name !== after[place]?.name);
const hasTiles = (cells) => cells.some(({ holds }) => holds !== 'Empty' && holds !== 'Stone');

/**
 * Each game says what the screen shows (`look`), and picks a legal move for that view (`choose`),
 * or none once the game is over. A move resolves as its last touch is acknowledged. `hasMoved`
 * tells two views apart, and `standsStill` says that time alone does not change the view.
 */
const link = ({ cellCount = Infinity, canUndo = true } = {}) => ({
  standsStill: true,
  look: async (player) => (await player.cells()).slice(0, cellCount),
  hasMoved: differs,
  choose(player, cells, hasJustPaired) {
    if (!hasTiles(cells)) return undefined;
    const pairs = openPairs(parseBoard(rowsFrom(cells).join('-')));
    if (pairs.length === 0 || (canUndo && hasJustPaired && Math.random() < UNDO_CHANCE)) {
      return { make: () => player.press('Undo') };
    }
    const [first, second] = anyOf(pairs).map((place) => cells[place]);
    return { isPair: true, make: () => player.tap(first).then(() => player.tap(second)) };
  },
});

const faceDown = (cells) => cells.filter(({ holds }) => holds === 'Face down');

const memory = {
  look: (player) => player.cells(),
  hasMoved: differs,
  choose: (player, cells) =>
    faceDown(cells).length > 0 ? { make: () => player.tap(anyOf(faceDown(cells))) } : undefined,
};

const snakeLabel = async (player) => (await player.look('find', 'canvas'))[0].name;

const snake = {
  /** A resumed snake counts down first. */
  async ready(player) {
    const still = await until(() => snakeLabel(player));
    if ((await player.text()).includes('to begin')) return;
    await until(async () => (await snakeLabel(player)) !== still);
  },
  look: async (player) => /heading (\w+)/.exec(await snakeLabel(player))[1],
  hasMoved: (before, after) => before !== after,
  // It never heads down, so it cannot meet itself and refuse a turn.
  choose: (player, heading) => ({
    make: () => player.press(heading === 'up' ? anyOf(['Left', 'Right']) : 'Up'),
  }),
};

/** It plays a run's first board, which no guardian rules. Between boards it sees no cells. */
const charms = {
  ...link({ canUndo: false }),
  async look(player) {
    const [, score, target, links] = await player.sees(
      /Score (\d+).*?Target (\d+).*?(\d+) links? left|Choose a charm/,
    );
    return Number(score) < Number(target) && links > 0 ? player.cells() : [];
  },
  async ready(player) {
    if (!(await player.text()).includes('Choose a charm')) return;
    for (const name of ['Pause', 'Restart']) await player.press(name);
    await player.sees('Restart?');
    await player.press('Restart');
    await player.cells();
  },
};

/** Its last board stays whole under the result. */
const practice = {
  ...link({ canUndo: false }),
  look: async (player) => ((await player.text()).includes('Practice done') ? [] : player.cells()),
};

const made = {
  ...link(),
  async arrive(player) {
    if (!(await player.text()).includes('My boards')) return;
    await player.go(addressOf(samplesOf(3).bytesOf('made-link.txt').toString().trim()));
    await player.aim('Start');
  },
};

/** By the name of the save slot, which is also the game's address. */
export const GAMES = {
  classic: link(),
  'journey/1': link(),
  arcade: link({ canUndo: false }),
  mahjong: link(),
  daily: link(),
  puzzle: link(),
  relax: link(),
  free: link(),
  race: {
    ...link({ canUndo: false }),
    // An attack would change the board between two looks.
    async setUp(player) {
      if (await player.page.evaluate('eyes.all("[role=switch]")[0].checked'))
        await player.press('Props');
    },
    ready: (player) => player.cells(),
  },
  duel: link({ cellCount: DUEL_CELLS, canUndo: false }),
  charms,
  made,
  practice,
  memory,
  snake,
};

/** The ways from a sheet or a set-up to a board of the same slot, the most direct first. */
const WAYS_IN = ['Resume', 'Again', 'Rematch', 'Start', 'Next level', 'Continue'];

/** Opens a game by its address, and gets past its pause sheet, result or set-up. */
export async function enter(player, slot) {
  await player.open(`#/${slot}`);
  return reachBoard(player, slot);
}

/** The same, for a game whose address is open already. */
export async function reachBoard(player, slot) {
  // A game that was left between two boards waits for the next one's pictures.
  await player.seesNo('Dealing…');
  await GAMES[slot].arrive?.(player);
  if ((await player.look('buttons')).includes('Share')) {
    for (const name of ['Calendar', 'See today’s result']) await player.press(name);
    await player.aim('Start again');
  }
  const buttons = await player.look('buttons');
  const wasHeld = (await player.look('sheetTitle')) !== undefined;
  const way = WAYS_IN.find((start) => buttons.some((name) => name.startsWith(start)));
  if (way === 'Start' && !wasHeld) await GAMES[slot].setUp?.(player);
  if (way) await player.press(way);
  await until(async () =>
    (await player.look('buttons')).some((name) => /^(Pause|Undo)/.test(name)),
  );
  await GAMES[slot].ready?.(player);
  return { wasPaused: way === 'Resume', wasHeld };
}

/** Makes one move in the game that is open, and answers with the view that it leaves. */
export async function moveOnce(player, game) {
  const view = await game.look(player);
  await game.choose(player, view).make();
  return viewAfter(view, game, player);
}

/** Waits for the view that follows a move. */
export function viewAfter(before, game, player) {
  return until(
    async () => {
      const now = await game.look(player);
      return game.hasMoved(before, now) && now;
    },
    async () => `a move to show in "${await player.text()}"`,
  );
}
