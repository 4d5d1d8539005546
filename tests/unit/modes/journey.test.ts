import { describe, expect, it } from 'vitest';
import { giveUp } from '../../../src/core/run';
import { starsFor } from '../../../src/modes/journey/rules';
import { isLevel } from '../../../src/modes/journey/rules/chapters';
import { Table, journey, request } from '../../support/play';

const setup = journey.create(request({ variant: '2' }));

describe('a Journey level', () => {
  it.each([
    { helped: false, overPar: -1, stars: 3 },
    { helped: true, overPar: -1, stars: 2 },
    { helped: false, overPar: 0, stars: 2 },
    { helped: true, overPar: 3_600_000, stars: 1 },
  ])('earns $stars stars at par + $overPar ms, helped: $helped', ({ helped, overPar, stars }) => {
    const table = new Table(journey, setup).wait(setup.parMs + overPar);
    if (helped) table.play({ type: 'help' });
    expect(table.clear().outcome).toMatchObject({ category: 'journey/2', won: true, stars });
  });

  it('earns no star when given up', () => {
    expect(starsFor(giveUp(new Table(journey, setup).position))).toBe(0);
  });

  it('gives a newcomer time to read the lesson', () => {
    const parOf = (isNewcomer) => journey.create(request({ variant: '1', isNewcomer })).parMs;
    expect([parOf(true), parOf(false)]).toEqual([45_000, 30_000]);
  });

  it('teaches a newcomer on the first level only', () => {
    const teaches = (variant) => journey.create(request({ variant, isNewcomer: true })).teaches;
    expect(['1', '2'].map(teaches)).toEqual([true, false]);
  });

  it('is named by a number from 1 to a million', () => {
    expect(['0', '1', '01', '1.5', '1000000', '1000001', ''].filter(isLevel)).toEqual([
      '1',
      '1000000',
    ]);
  });
});
