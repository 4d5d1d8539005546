import axe from 'axe-core';
import { expect, test } from 'vitest';
import { newPlayer } from '../browser/support/phones';
import { tour } from './support/tour';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

async function violations(player) {
  const options = JSON.stringify({ runOnly: WCAG_22_AA, resultTypes: ['violations'] });
  const found = await player.page.evaluate(`axe.run(${options}).then((run) => run.violations)`);
  return found.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 160)}`));
}

test.for(['light', 'dark'])('axe finds nothing on any screen or sheet, %s', async (theme) => {
  const player = await newPlayer('#/', { dark: theme === 'dark' });
  await player.page.evaluate(axe.source);
  const faults = [];
  await tour(player, 'en', async (stop) => {
    faults.push(...(await violations(player)).map((fault) => `${stop}, ${fault}`));
    if (!(await player.look('focused'))) faults.push(`${stop}: nothing has the focus`);
  });
  expect(faults).toEqual([]);
});
