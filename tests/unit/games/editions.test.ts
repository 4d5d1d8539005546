// These runs were played by the release that had each edition. If one fails, a rule has changed:
// raise the game's edition, and keep the old behaviour for runs that began under it.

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

const playsAsIn =
  (edition) =>
  ({ save, status, seen }) => {
    const mode = MODES.find(({ id }) => id === save.mode);
    const { position } = decodeGame(mode, save);
    expect(position).toMatchObject({ status, run: { edition } });
    expect(shownOf(position.state)).toMatchObject(seen);
  };

describe('edition 1 of the rules', () => {
  it.each(runsIn('rules/edition-1'))('replays run %# of $save.mode as it was played', playsAsIn(1));
  it.each(runsIn('rules/edition-1-changed'))(
    'replays $uses, though that has changed',
    playsAsIn(1),
  );
});

describe('edition 2 of Link’s rules', () => {
  it.each(runsIn('v2/finished-runs'))('replays $uses as it was played', playsAsIn(2));
});
