import { vi } from 'vitest';
import { Match } from '../../src/core/match';
import { seededRandom } from '../../src/core/random';
import { begin } from '../../src/core/run';
import { formatBoard } from '../../src/games/link/board/notation';
import { LinkController } from '../../src/games/link/play/controller';
import { DeadEnds } from '../../src/games/link/play/dead-ends';
import { addressBoard } from '../../src/modes/board/rules';
import { classic } from '../../src/modes/classic/rules';
import { deviceClock } from '../../src/platform/clock';
import { localThinker, request } from './play';

/** Taking the last column first leaves a dead end. */
export const TRAP = 'ABA-BAA';

/** A board in play under a controller, with spies on its thinker and its events. */
export function playing(board, { mode = addressBoard, setup = {}, terms } = {}) {
  const random = seededRandom(1);
  const start = { rule: 'still', pictures: 'fruit', ...setup, board };
  const position = begin(mode.game, start, { ...mode.game.termsFor(start), ...terms });
  const match = new Match(mode, position, { clock: deviceClock, random });
  const [ask, logError] = [vi.fn(localThinker().ask), vi.fn()];
  const controller = new LinkController(match, { thinker: { ask }, random, logError });
  const events = [];
  controller.events.listen(({ type, reason, move }) => events.push(reason ?? move?.type ?? type));
  controller.connect();
  const deadEnds = new DeadEnds(controller);
  if (match.state.terms.atDeadEnd === 'ask') deadEnds.connect();
  match.resume();
  const pick = (...places) => places.forEach((place) => controller.pick(place));
  const shown = () => formatBoard(match.state.board);
  return { match, controller, deadEnds, events, ask, logError, pick, shown };
}

export const inClassic = (board, changes) =>
  playing(board, { mode: classic, setup: { ...classic.create(request()), ...changes } });
