import { pickOne, seededRandom } from '../../src/core/random';
import { begin, letTimePass, makeMove } from '../../src/core/run';
import { Thinker } from '../../src/games/link/thinker';
import { writeChallenge } from '../../src/games/link/challenge/write-challenge';
import { dealCharms } from '../../src/games/link/charms/dealer';
import { linksOn } from '../../src/games/link/charms/moves';
import { orderOf } from '../../src/games/link/charms/state';
import { emptyDraft } from '../../src/games/link/made/draft';
import { judgeDraft } from '../../src/games/link/made/judge';
import { writeMadeBoard } from '../../src/games/link/made/made-link';
import { shuffleMove } from '../../src/games/link/play/game';
import { openPairs } from '../../src/games/link/board/links';
import { arcadeMode } from '../../src/modes/arcade/rules';
import { addressBoard } from '../../src/modes/board/rules';
import { challengeMode } from '../../src/modes/challenge/rules';
import { charmsMode } from '../../src/modes/charms/rules';
import { classic } from '../../src/modes/classic/rules';
import { dailyMode } from '../../src/modes/daily/rules';
import { duel } from '../../src/modes/duel/rules';
import { freeMode } from '../../src/modes/free/rules';
import { journeyMode } from '../../src/modes/journey/rules';
import { madeMode } from '../../src/modes/made/rules';
import { mahjongMode } from '../../src/modes/mahjong/rules';
import { practiceMode } from '../../src/modes/practice/rules';
import { puzzleMode } from '../../src/modes/puzzle/rules';
import { raceMode } from '../../src/modes/race/rules';
import { relaxMode } from '../../src/modes/relax/rules';
import { solve } from '../../src/games/link/solve/solver';
import { memory } from '../../src/modes/memory/rules';
import { DIRECTIONS } from '../../src/games/snake/field';
import { snake, snakeSetup } from '../../src/modes/snake/rules';

/** The thinker on this thread. */
export function localThinker() {
  const thinker = new Thinker();
  return { ask: async (question, details) => thinker[question](...details) };
}

export const challenge = challengeMode(async () => undefined);
export const daily = dailyMode(localThinker());
export const journey = journeyMode(localThinker());
export const puzzle = puzzleMode(localThinker(), () => 1);
export const freePlay = freeMode(localThinker());
export const arcade = arcadeMode(localThinker());
export const mahjong = mahjongMode(localThinker());
export const race = raceMode(() => ({ reached: 'master', rating: 1000 }));
export const relax = relaxMode({ boardFor: () => ({ width: 5, height: 6 }), nextPicture: () => 0 });
export const practice = practiceMode(async () => ({ stalls: [] }));

export const LINK_MODES = [
  classic,
  journey,
  arcade,
  mahjong,
  puzzle,
  relax,
  freePlay,
  daily,
  challenge,
  addressBoard,
  madeMode,
];
export const MODES = [...LINK_MODES, race, duel, charmsMode, practice, memory, snake];

export const request = (changes = {}, seed = 1) => ({
  variant: '',
  options: undefined,
  timer: 'normal',
  isNewcomer: false,
  today: '2026-03-02',
  zone: 0,
  random: seededRandom(seed),
  ...changes,
});

/** Plays a game by the rules alone, with no clock and no store. */
export class Table {
  constructor(mode, setup, terms) {
    this.mode = mode;
    this.position = begin(mode.game, setup, terms);
  }

  get state() {
    return this.position.state;
  }

  get status() {
    return this.position.status;
  }

  get outcome() {
    return this.mode.outcome(this.position);
  }

  wait(milliseconds) {
    this.position = letTimePass(this.mode.game, this.position, milliseconds);
    return this;
  }

  allows(move) {
    return makeMove(this.mode.game, this.position, move) !== undefined;
  }

  play(...moves) {
    for (const move of moves) {
      const next = makeMove(this.mode.game, this.position, move);
      if (!next) throw new Error(`Not legal: ${JSON.stringify(move)}`);
      this.position = next;
    }
    return this;
  }

  /** Clears a Link board, waiting before each pair. */
  clear(gapMs = 0) {
    for (const move of winningMoves(this.state)) this.wait(gapMs).play(move);
    return this;
  }
}

export const UNDO = { type: 'undo' };
export const REDO = { type: 'redo' };
export const pair = (from, to) => ({ type: 'pair', pair: [from, to] });
export const hint = (from, to) => ({ type: 'hint', pair: [from, to] });
export const winningMoves = ({ board, rule }) =>
  solve(board, rule).line.map((places) => pair(...places));

export const literalBoard = (board, rule = 'still') =>
  new Table(addressBoard, { board, rule, pictures: 'animals' });

/** The address of a friend's challenge on a day's board. */
export async function dailyChallenge(today, name, msPerPair = 900) {
  const setup = await daily.create(request({ today }));
  const table = new Table(daily, setup);
  for (const places of setup.proof) table.wait(msPerPair).play(pair(...places));
  return `#/challenge/${writeChallenge(table.position, name)}`;
}

export const snakeTable = (options = {}, seed = 1) =>
  new Table(
    snake,
    snakeSetup({ size: '14x20', speed: 'normal', maze: 'none', wraps: false, ...options }, seed),
  );

/** The way along a loop through every cell: up and down the columns, and back along the top. */
function tourDirection({ body: [head], setup: { field } }) {
  const [x, y] = [head % field.width, Math.floor(head / field.width)];
  if (y === 0) return x === 0 ? 'down' : 'left';
  if (x % 2 === 0) return y === field.height - 1 ? 'right' : 'down';
  return y === 1 && x < field.width - 1 ? 'right' : 'up';
}

/** Steers a snake along that loop, on which it cannot crash. */
export function tourField(table, milliseconds) {
  while (table.status === 'playing' && table.position.run.elapsed < milliseconds) {
    const direction = tourDirection(table.state);
    if (table.allows(direction)) table.play(direction);
    table.wait(table.state.setup.stepMs);
  }
  return table;
}

const DRAFT = { ...emptyDraft(7), cells: 'AAAAAA-AAaAAA-AA**AA-AAAaAA-AAAAAA', message: 'Hello' };

/** What each mode is asked for, where it needs more than the defaults. */
const REQUESTS = {
  mahjong: { options: { size: '6x12', hasGravity: true } },
  race: { options: { league: 'wood', chosenIn: 'master', rivals: 2 } },
  duel: { options: { hasProps: true, favoured: 1 } },
  journey: { variant: '45' },
  made: { variant: writeMadeBoard(DRAFT, judgeDraft(DRAFT).deal) },
  board: { variant: 'down/ABCD-B*aC-DEFE-FG.G' },
  challenge: { variant: writeChallenge(literalBoard('ABCD-ABCD-EFFE').clear(900).position, 'Mei') },
  free: {
    options: {
      size: '6x8',
      rule: 'inward',
      stones: 'few',
      ice: 'few',
      faceDown: 'few',
      locks: 'few',
      fuses: 'few',
      difficulty: 'hard',
      pictures: 'play',
      timer: 'normal',
    },
  },
};

export const sampleSetup = async (mode, seed = 1) => mode.create(request(REQUESTS[mode.id], seed));

function anyLinkMove(state, random) {
  const open = openPairs(state.board);
  if (open.length === 0) return shuffleMove(state, random) ?? UNDO;
  const places = pickOne(open, random);
  if (random() < 0.7) return pair(...places);
  const tools = [
    UNDO,
    REDO,
    { type: 'rewind', pairs: 2 },
    { type: 'extra-time' },
    { type: 'help' },
  ];
  return pickOne([...tools, hint(...places), shuffleMove(state, random) ?? UNDO], random);
}

/** It mostly follows the dealer's line, or it would never see an offer. */
function anyCharmsMove(state, random) {
  const { phase, play, offer } = state.now;
  if (phase === 'dealing') return { type: 'deal', ...dealCharms(orderOf(state)) };
  if (random() < 0.1) return { type: pickOne(['undo', 'shuffle', 'redraw', 'pass'], random) };
  if (offer) return { type: 'take', charm: offer.charms[0], inPlaceOf: state.hand[4]?.id };
  const other = pickOne(linksOn(play.board), random).pair;
  return {
    type: 'link',
    pair: (random() < 0.9 && play.deal.line[play.board.made.length]) || other,
  };
}

function anyMove({ mode, state }, random) {
  if (mode === charmsMode) return anyCharmsMove(state, random);
  if (mode === practice) return random() < 0.2 ? 'skip' : pickOne(openPairs(state.board), random);
  if (mode === memory) return pickOne([...state.setup.cards.keys()], random);
  if (mode === snake) return pickOne(DIRECTIONS, random);
  if (!Array.isArray(state)) return anyLinkMove(state, random);
  const player = pickOne([0, 1], random);
  const move = anyLinkMove(state[player], random);
  const slot = state[player].props.findIndex(Boolean);
  const usesProp = slot >= 0 && move.pair && random() < 0.5;
  if (!usesProp) return { player, move };
  const aim = state[player].props[slot] === 'compass' && { pair: move.pair };
  return { player, move: { type: 'prop', slot, ...aim } };
}

export function anyLegalMove(mode, position) {
  const random = seededRandom(1);
  for (;;) {
    const move = anyMove({ mode, state: position.state }, random);
    if (makeMove(mode.game, position, move)) return move;
  }
}

/** Every position of a game of random moves and waits, to its end. */
export function playAtRandom(mode, setup, seed) {
  const random = seededRandom(seed);
  const table = new Table(mode, setup);
  const positions = [table.position];
  while (table.status === 'playing' && positions.length < 400) {
    const move = anyMove(table, random);
    if (random() < 0.5) table.wait(Math.floor(random() * (mode === snake ? 150 : 2500)));
    else if (table.allows(move)) table.play(move);
    positions.push(table.position);
  }
  return positions;
}

/** A game that has had some moves and is not over. */
export async function midGame(mode, seed = 1) {
  const positions = playAtRandom(mode, await sampleSetup(mode, seed), seed);
  return positions.findLast(({ run, status }) => status === 'playing' && run.moves.length <= 6);
}
