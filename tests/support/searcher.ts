import { pickOne } from '../../src/core/random';
import { countTiles } from '../../src/games/link/board/board';
import { openPairs } from '../../src/games/link/board/links';
import { formatBoard } from '../../src/games/link/board/notation';
import { deal } from '../../src/games/link/deal/dealer';
import { fullLayout } from '../../src/games/link/deal/layout';
import { shuffleMove } from '../../src/games/link/play/game';
import { lookIn } from '../../src/games/link/review/eye';
import { momentsOf } from '../../src/games/link/review/moments';
import { playedBack, recordingOf } from '../../src/games/link/review/recording';
import { rowsOf } from './boards';
import { oracleMoves } from './oracle';
import { literalBoard, pair } from './play';

/** By the oracle: a frame of stones leaves no pair open. */
export function needsTheOutside(board) {
  const rows = rowsOf(board);
  const wall = '*'.repeat(board.width + 2);
  return oracleMoves([wall, ...rows.map((row) => `*${row}*`), wall]).length === 0;
}

/** Most of a person's times lie between half and twice their usual. */
const scatter = (random) => Math.exp(1.1 * (random() + random() + random() - 1.5));

/** A whole game of one who takes any open pair, after the time that `msFor` the board says. */
export function searchedGame(random, msFor, { size = { width: 6, height: 10 }, faces = 20 } = {}) {
  const order = { layout: fullLayout(size), rule: 'still', faces, difficulty: 'hard' };
  const table = literalBoard(formatBoard(deal(order, random).board));
  while (table.status === 'playing') {
    const { board, isDeadEnd } = table.state;
    if (isDeadEnd) table.play(shuffleMove(table.state, random));
    else
      table
        .wait(Math.round(msFor(board) * scatter(random)))
        .play(pair(...pickOne(openPairs(board), random)));
  }
  return table.position;
}

export const evenEye = () => 1800;
/** Even too: slow where few pairs are open among many tiles, whatever their kind. */
export const scanningEye = (board) => 600 + (100 * countTiles(board)) / openPairs(board).length;
export const slowOutside = (board) => (needsTheOutside(board) ? 4500 : 1800);

export const momentsIn = ({ run }) => momentsOf(playedBack(recordingOf(run)));

export const tapeOf = ({ run, state }, changes) => ({
  ...recordingOf(run),
  id: 'a',
  endedAt: 1,
  mode: 'free',
  category: 'free',
  tiles: run.setup.board.replace(/[^a-z]/gi, '').length,
  isCleared: state.tilesLeft === 0,
  comesAgain: false,
  runners: [],
  ...changes,
});

/** What is kept of some games, one every `gapMs` back from `latest`. */
export function keptOf(games, latest = 1e12, gapMs = 1000) {
  const stamp = (at) => ({ id: `g${at}`, endedAt: latest - at * gapMs });
  return {
    version: 1,
    tapes: games.map((game, at) => tapeOf(game, stamp(at))),
    looks: games.map((game, at) => ({ ...lookIn(momentsIn(game)), ...stamp(at) })),
  };
}
