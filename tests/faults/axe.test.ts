import axe from 'axe-core';
import { expect, test } from 'vitest';
import { newPlayer } from '../browser/support/phones';
import { charmsTour } from './support/charms-tour';
import { makeTour } from './support/make-tour';
import { reviewTour } from './support/review-tour';
import { playerAtDoor, roomTour } from './support/room-tour';
import { tour } from './support/tour';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

async function violations(player) {
  // A tour may have loaded the page again.
  if (!(await player.page.evaluate('"axe" in window'))) await player.page.evaluate(axe.source);
  const options = JSON.stringify({ runOnly: WCAG_22_AA, resultTypes: ['violations'] });
  const found = await player.page.evaluate(`axe.run(${options}).then((run) => run.violations)`);
  return found.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 160)}`));
}

const TOURS = {
  'screen or sheet': [(options) => newPlayer('#/', options), tour],
  'part of Charms': [(options) => newPlayer('#/', options), charmsTour],
  'part of Make': [(options) => newPlayer('#/', options), makeTour],
  'part of Review': [(options) => newPlayer('#/', options), reviewTour],
  'part of a room': [playerAtDoor, roomTour],
};
const CASES = Object.keys(TOURS).flatMap((name) => ['light', 'dark'].map((theme) => [name, theme]));

test.for(CASES)('axe finds nothing on any %s, %s', async ([name, theme]) => {
  const [arrive, walk] = TOURS[name];
  const player = await arrive({ dark: theme === 'dark' });
  const faults = [];
  await walk(player, 'en', async (stop) => {
    faults.push(...(await violations(player)).map((fault) => `${stop}, ${fault}`));
    if (!(await player.look('focused'))) faults.push(`${stop}: nothing has the focus`);
  });
  expect(faults).toEqual([]);
});
