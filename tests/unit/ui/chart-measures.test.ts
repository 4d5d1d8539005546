import { expect, it } from 'vitest';
import { barsOf, measureFor } from '../../../src/ui/pages/records/chart-measures';

const game = (changes) => ({ category: 'game', won: true, timeMs: 30_000, ...changes });
const GIVEN_UP = game({ won: false, timeMs: 1000 });

it.each([
  ['times leave out a game that was given up', { recent: [game(), GIVEN_UP] }, [30_000]],
  ['and have none if all were', { recent: [GIVEN_UP] }, []],
  ['but keep a race that another won', { recent: [game({ won: false, cleared: true })] }, [30_000]],
  [
    'scores on like boards',
    { recent: [game({ score: 5, parMs: 9 }), GIVEN_UP, game({ score: 7, parMs: 9 })] },
    [5, 7],
  ],
  [
    'par where boards differ',
    { recent: [60_000, 30_000].map((parMs) => game({ score: 1, parMs })) },
    [50, 100],
  ],
  [
    'times in a league',
    { recent: [60_000, 65_000].map((parMs) => game({ parMs })), hasLikeBoards: true },
    [30_000, 30_000],
  ],
])('%s', (_, line, values) => {
  expect(barsOf(line.recent, measureFor(line)).map(({ value }) => value)).toEqual(values);
});
