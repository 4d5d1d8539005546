import { setTimeout as sleep } from 'node:timers/promises';
import { parseBoard } from '../../src/games/link/board/notation';
import { solve } from '../../src/games/link/solve/solver';
import { LEVELS } from '../../src/modes/journey/rules/levels';
import { FIRST_SETTINGS } from '../../src/store/formats/settings';
import { fallingBoard } from '../support/boards';
import { percentile, ratioRow } from './figures';
import { baselineFolder, folderWith, install, slowed } from './lab';

const BOARDS = 3;
const LARGE_LEVELS = [60, 100, 120, 150, 160];
const BIG = { size: { width: 9, height: 16 }, faces: 36 };
const boardOf = ({ size, faces }, seed) => fallingBoard(size, faces, seed);
/** A fast player's pace: the tiles of one pair are still falling when the next is tapped. */
const GAP_MS = 180;

export const BARE_PAGE = `<!doctype html>
<meta name="viewport" content="width=device-width">
<body style="display:grid;grid-template-columns:repeat(9,1fr);margin:0;height:100vh">
${'<button role="gridcell" aria-label="Bare, row 1, column 1">A</button>'.repeat(144)}
<script>
  addEventListener('pointerup', ({ target }) => {
    target.style.background = target.style.background ? '' : 'orange';
  });
</script>`;

export function taps(lab) {
  const boards = Array.from({ length: BOARDS }, (_, index) => boardOf(BIG, index + 1));
  return tapsOn(lab, 'Tap to frame, against bare buttons', boards);
}

/** Large levels, each over its landscape, with a material and a link effect. */
export function journeyTaps(lab) {
  const boards = LARGE_LEVELS.map((level) => {
    const { board, rule } = LEVELS[level - 1];
    return { address: `#/journey/${level}`, places: solve(parseBoard(board), rule).line.flat() };
  });
  const settings = { ...FIRST_SETTINGS, material: 'wood', linkEffect: 'stardust' };
  return tapsOn(lab, 'The same over a landscape, with rewards', boards, [['settings', settings]]);
}

async function tapsOn(lab, measure, boards, stored = []) {
  const probe = 'probes.watchTaps()';
  const app = await lab.newPlayer({ probe });
  const bare = await lab.newPlayer({
    probe,
    site: await lab.serve(folderWith({ 'index.html': BARE_PAGE })),
  });
  await install(app);
  await app.page.evaluate(`probes.store(${JSON.stringify(stored)})`);
  const [ours, baseline] = [[], []];
  for (const { address, places } of boards) {
    ours.push(...(await timeTaps(app, address, places)));
    baseline.push(...(await timeTaps(bare, '', places)));
  }
  const [slow, bareSlow] = [ours, baseline].map((times) => percentile(times, 0.95));
  return [ratioRow(measure, slow, bareSlow, 1.3)];
}

/** What every process of the browser spends on falling boards, at full speed. */
export async function processor(lab) {
  const players = [
    await lab.newPlayer(),
    await lab.newPlayer({ site: await lab.serve(await baselineFolder()) }),
  ];
  const spent = [0, 0];
  for (const player of players) {
    await install(player);
    await player.page.goto('about:blank');
  }
  for (let seed = 1; seed <= BOARDS; seed++) {
    const { address, places } = boardOf(BIG, seed);
    for (const [index, player] of players.entries()) {
      const cells = await openAtRest(player, address);
      const before = await processorMs(player);
      await tapInTurn(player, cells, places);
      await player.sees('Start again');
      spent[index] += (await processorMs(player)) - before;
      await player.page.goto('about:blank');
    }
  }
  return [ratioRow('The browser’s processor time for a board, against 1.1.0', ...spent, 1)];
}

async function processorMs({ page }) {
  const session = await page.browser().target().createCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime * 1000, 0);
}

export async function openAtRest(player, address) {
  await player.open(address);
  const cells = await player.cells();
  await player.page.waitForNetworkIdle({ idleTime: 1500 });
  return cells;
}

async function tapInTurn(player, cells, places) {
  for (const place of places) await Promise.all([player.tap(cells[place]), sleep(GAP_MS)]);
}

async function timeTaps(player, address, places) {
  const cells = await openAtRest(player, address);
  await slowed(player, () => tapInTurn(player, cells, places));
  if (address) await player.sees('cleared');
  const times = await player.page.evaluate('probes.taps');
  // A page that is left open would share the processor with the other one.
  await player.page.goto('about:blank');
  return times;
}
