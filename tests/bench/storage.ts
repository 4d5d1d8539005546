import { setTimeout as sleep } from 'node:timers/promises';
import { winningPairs } from '../browser/support/labels';
import { median, ratioRow } from './figures';
import { DAYS, fullStorage } from './full-storage';
import { WARM_UP_MS, install, slowed, timeStart, timeUntil } from './lab';

const STARTS = 11;

/** Compares a new profile with one that has ten years of daily results, 10,000 levels and every slot full. */
export async function storage(lab) {
  const probe = 'probes.watchSaves()';
  const players = [await lab.newPlayer({ probe }), await lab.newPlayer({ probe })];
  for (const player of players) await install(player);
  await players[0].page.evaluate(`probes.store(${JSON.stringify(await fullStorage())})`);

  const starts = [[], []];
  for (let start = 0; start < STARTS; start++) {
    for (const [index, player] of players.entries()) {
      starts[index].push(await timeStart(player));
      await player.sees(index === 0 ? `${DAYS}-day streak` : 'Start playing');
      await player.page.goto('about:blank');
    }
  }
  const lists = [];
  for (const player of players) lists.push(await timeLists(player));
  const saves = [];
  for (const player of players) saves.push(await timeSaves(player));
  return [
    ratioRow('Start with full storage, against empty', ...starts.map(median), 2),
    ratioRow('Journey’s list with full storage, against empty', ...lists.map(median), 2),
    ratioRow('Save with full storage, against empty', ...saves.map(median), 2),
  ];
}

/** From the change of address to the frame that shows the levels. */
async function timeLists(player) {
  await player.open('#/help');
  await sleep(WARM_UP_MS);
  const times = [];
  await slowed(player, async () => {
    for (let visit = 0; visit < STARTS; visit++) {
      times.push(await player.page.evaluate(timeUntil, '#/journey', '.level'));
      await player.go('#/about');
      await player.seesNo('480 stars');
    }
  });
  await player.page.goto('about:blank');
  return times;
}

async function timeSaves(player) {
  await player.open(`#/board/still/${[...'ABCDEFGHIJ'].map((face) => face.repeat(6)).join('-')}`);
  await sleep(WARM_UP_MS);
  const pairs = winningPairs(await player.cells());
  await slowed(player, async () => {
    for (const [first, second] of pairs) {
      await player.tap(first);
      await player.page.evaluate('probes.timeNextSave = true');
      await player.tap(second);
      await sleep(150);
    }
  });
  const times = await player.page.evaluate('probes.saves');
  await player.page.goto('about:blank');
  return times;
}
