import { expect, it } from 'vitest';
import { seededRandom } from '../../../../../src/core/random';
import { LinkController } from '../../../../../src/games/link/play/controller';
import { SolverReplay } from '../../../../../src/games/link/play/solver-replay';
import { solve } from '../../../../../src/games/link/solve/solver';
import { deviceClock } from '../../../../../src/platform/clock';
import { playing } from '../../../../support/controller';
import { pass, useFakeTime } from '../../../../support/device';
import { localThinker } from '../../../../support/play';

useFakeTime();

it('follows the solver’s replay, which plays a copy of the board', async () => {
  const { match, pick } = playing('ABACC-BAADD');
  pick(3, 4);
  const { position } = match;
  const replay = new SolverReplay(position, { clock: deviceClock, random: seededRandom(1) });
  const controller = new LinkController(replay.match, { thinker: localThinker() });
  controller.connect();
  const { line } = solve(position.state.board, 'still');
  replay.show(line);

  for (const pair of line) {
    await pass(420);
    expect(controller.marked.pair).toEqual(pair);
    await pass(420);
    expect(controller.marked).toBeUndefined();
  }
  expect([replay.match.position.status, match.state]).toEqual(['won', position.state]);
});
