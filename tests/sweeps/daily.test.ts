import { expect, it } from 'vitest';
import { addDays } from '../../src/core/dates';
import { range } from '../../src/core/lists';
import { oracleAccepts } from '../support/oracle';
import { daily, request } from '../support/play';

it('every day of 2027 has another board, whose proof wins by the oracle', async () => {
  const boardOn = (day) => daily.create(request({ variant: addDays('2027-01-01', day) }));
  const year = await Promise.all(range(365).map(boardOn));
  expect(new Set(year.map(({ board }) => board)).size).toBe(365);
  const unproved = year.filter(
    ({ board, rule, proof }) => !oracleAccepts(board.split('-'), proof, rule),
  );
  expect(unproved).toEqual([]);
});
