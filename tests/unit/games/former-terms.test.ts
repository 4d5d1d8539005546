// These runs were played by the first two releases, which stored no terms. If one fails, a rule or
// a former term has changed: put the change into the terms of new runs instead.

import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { formatBoard } from '../../../src/games/link/board/notation';
import { decodeGame } from '../../../src/store/formats/saved-game';
import { MODES } from '../../support/play';

const runsIn = (name) =>
  readFileSync(new URL(`../../fixtures/${name}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

function shownOf(state) {
  if (Array.isArray(state)) return state.map(shownOf);
  if (state.matched) return { ...state, matched: [...state.matched] };
  if (!state.board) return state;
  const [longestCombo, deadline] = [state.combo.longest, String(state.deadline.own)];
  return { ...state, board: formatBoard(state.board), longestCombo, deadline };
}

/** Its mode has no terms for new runs, so the run cannot owe its result to today's. */
function playsAsItDid({ save, status, seen }) {
  const mode = MODES.find(({ id }) => id === save.mode);
  const { position } = decodeGame({ ...mode, game: { ...mode.game, termsFor: undefined } }, save);
  expect(position.status).toBe(status);
  expect(shownOf(position.state)).toMatchObject(seen);
}

describe('a run of the first release', () => {
  it.each(runsIn('rules/edition-1'))('replays as it was played: %# of $save.mode', playsAsItDid);
  it.each(runsIn('rules/edition-1-changed'))(
    'replays $uses, though that has changed',
    playsAsItDid,
  );
});

describe('a run of the second release', () => {
  it.each(runsIn('v2/finished-runs'))('replays $uses as it was played', playsAsItDid);
});
