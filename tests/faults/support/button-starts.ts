import { expect } from 'vitest';
import { newPlayer } from '../../browser/support/phones';
import { withStars } from '../../support/records';
import { samplesOf } from '../../support/samples';
import { Presser, standStill } from './presser';

const { entries, sample } = samplesOf(3);
/** An unfinished game of every mode, and a whole postcard. */
const PROFILE = {
  ...Object.fromEntries(entries),
  records: withStars(Array(10).fill(3), sample('records')),
};

/** The names of the dead buttons that a start leads to, on the day that the samples were made. */
export async function deadButtonsFrom({
  site,
  stored,
  date = sample('backup').exportedAt,
  prepare = standStill,
  ...start
}) {
  const player = await newPlayer('#/about', {
    site,
    timeZone: 'Asia/Shanghai',
    date,
    prepare,
    installs: false,
  });
  const presser = new Presser(player, { ...start, stored: { ...PROFILE, ...stored } });
  await presser.pressAll();
  expect(presser.followed).toBeGreaterThan(0);
  return presser.dead;
}
