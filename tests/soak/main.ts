import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { launchChrome } from '../browser/support/chrome';
import { Player } from '../browser/support/player';
import { Site } from '../browser/support/site';
import { GAMES } from '../faults/support/games';
import { Round } from './round';

/** A move this old at the kill must have been saved. */
const SAFE_AFTER_MS = 100;
/** Going on with the game that was just checked also saves loading the page again. */
const SAME_GAME_CHANCE = 0.6;

const { values } = parseArgs({ options: { kills: { type: 'string', default: '200' } } });
if (!/^[1-9]\d*$/.test(values.kills)) {
  console.error(`--kills needs a whole number above 0, not "${values.kills}".`);
  process.exit(2);
}

const site = await Site.start();
const profile = mkdtempSync(join(tmpdir(), 'lianliankan-'));
const results = [];
let browser;

async function startPlayer() {
  browser = await launchChrome({ profile });
  return Player.on((await browser.pages())[0], site);
}

/** Without edges, the snake outlives a slow driver. */
async function letSnakeWrapAround(player) {
  await player.open('#/setup/snake');
  await player.press('Wrap-around');
  await player.press('Start');
  await player.sees('to begin');
}

try {
  let player = await startPlayer();
  await letSnakeWrapAround(player);
  const slots = Object.keys(GAMES);
  let slot;
  for (let kill = 1; kill <= Number(values.kills); kill++) {
    const staysOn = slot !== undefined && Math.random() < SAME_GAME_CHANCE;
    if (!staysOn) slot = slots[(slots.indexOf(slot) + 1) % slots.length];
    const round = new Round(slot);
    await round.playUntilKilled(player, staysOn);
    const { errors } = player;
    player = await startPlayer();
    const { lostAges, harms } = await round
      .check(player)
      .catch((error) => ({ lostAges: [], harms: [error.message] }));
    const ages = round.movedAt.map((at) => round.killedAt - at);
    results.push({ ages, lostAges, harms: [...harms, ...errors] });
    const notes = [
      ...lostAges.map((age) => `lost one of ${age.toFixed(0)} ms`),
      ...harms,
      ...errors,
    ];
    console.log([`Kill ${kill}: ${round.slot}`, `${ages.length} moves`, ...notes].join(', '));
  }
  console.log(`\n${await browser.version()}, ${cpus().length} cores, load ${loadavg()[2]}`);
} finally {
  await browser?.close();
  await site.stop();
  rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
}

const [ages, lostAges, harms] = ['ages', 'lostAges', 'harms'].map((key) =>
  results.flatMap((result) => result[key]),
);
const tooOld = lostAges.filter((age) => age > SAFE_AFTER_MS);
console.table({
  Kills: results.length,
  Moves: ages.length,
  [`Moves within ${SAFE_AFTER_MS} ms of a kill`]: ages.filter((age) => age <= SAFE_AFTER_MS).length,
  'Moves lost': lostAges.length,
  [`Moves lost after ${SAFE_AFTER_MS} ms`]: tooOld.length,
  'Oldest move lost (ms)': Math.round(Math.max(0, ...lostAges)),
  'Unreadable or wrong saves, and page errors': harms.length,
});
// Exits outright, because waits on the killed pages may still be running out.
process.exit(tooOld.length + harms.length > 0 ? 1 : 0);
