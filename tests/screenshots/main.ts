// Plays the production build, and remakes the manifest's screenshots and the README's picture.
import { mkdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { comingAttacks } from '../../src/games/link/race/racer';
import { charmsMode } from '../../src/modes/charms/rules';
import { encodeGame } from '../../src/store/formats/saved-game';
import { CharmsPlayer } from '../browser/support/charms';
import { launchChrome } from '../browser/support/chrome';
import { winningPairs } from '../browser/support/labels';
import { painterOf } from '../browser/support/painter';
import { Player } from '../browser/support/player';
import { Site } from '../browser/support/site';
import { writeDatabase } from '../faults/support/database';
import { PLAYERS, runWhere } from '../support/charm-players';
import { Table, race } from '../support/play';
import { findInRace } from '../support/race-player';
import { withStars } from '../support/records';

const FOLDER = 'public/screenshots';
const README_PICTURE = 'docs/screens.png';
/** By now the bolt has struck, and the first shards fly. */
const MID_CLEAR_MS = 150;
/** A script plays about this much faster than a person. */
const CLOCK_SPEED = 8;
/** The timer bar never stands still at that speed, so there is no stillness to wait for. */
const SETTLING_MS = 900;

const site = await Site.start();
const browser = await launchChrome();
try {
  mkdirSync(FOLDER, { recursive: true });
  await compose(await playScenes());
} finally {
  await browser.close();
  await site.stop();
}

async function playScenes() {
  const day = await newPlayer('#/classic');
  await day.playPairs(7);
  await day.resize([844, 390]);
  await shoot(day, 'wide');
  await day.resize([390, 844]);
  await sleep(SETTLING_MS);
  await stopMidClear(day);
  const classic = await shoot(day, 'classic');
  await writeDatabase(day, { records: withStars([...Array(10).fill(3), ...Array(63).fill(2)]) });
  // A visit to the Album takes its news off the menu.
  await day.open('#/album');
  await sleep(SETTLING_MS);
  await day.open('#/');
  await day.sees('Ready to play offline');
  const menu = await shoot(day, 'menu');

  const traveller = await newPlayer('#/journey/46');
  await sleep(SETTLING_MS);
  await traveller.tapCells([4, 3]);
  const journey = await shoot(traveller, 'journey');

  return [menu, journey, classic, await midCharms(), await midRace()];
}

/** The last link of a won run, with its first tile chosen. */
async function midCharms() {
  const { state, steps } = runWhere(PLAYERS.planner, ({ isWon }) => isWon);
  const moves = steps.map(({ move }) => move);
  const [from] = moves.pop().pair;
  const player = await resumed(
    charmsMode,
    new Table(charmsMode, state.setup).play(...moves).position,
  );
  await sleep(SETTLING_MS);
  await new CharmsPlayer(player).tap(from);
  await sleep(2 * SETTLING_MS);
  return player.page.screenshot({ encoding: 'base64' });
}

async function resumed(mode, position) {
  const player = await newPlayer('#/about', { clockSpeed: 1 });
  const save = encodeGame(mode, { id: 'a', stamp: 'a.1', position });
  await writeDatabase(player, { [`game:${mode.id}`]: save });
  await player.open(`#/${mode.id}`);
  await player.press('Resume');
  return player;
}

/** A moment at which a rival's cloud has just landed. */
async function midRace() {
  const position = findInRace(
    { league: 'silver', paceMs: 2500 },
    ([own]) =>
      comingAttacks(own)[0]?.prop === 'cloud' &&
      !own.props.includes('shield') &&
      own.props.some(Boolean) &&
      own.tilesLeft > 24,
  );
  const player = await resumed(race, position);
  await player.sees('A cloud hides');
  await sleep(SETTLING_MS);
  return player.page.screenshot({ encoding: 'base64' });
}

async function newPlayer(address, options) {
  const page = await (await browser.createBrowserContext()).newPage();
  const player = await Player.on(page, site, { scale: 2, clockSpeed: CLOCK_SPEED, ...options });
  await player.open(address);
  return player;
}

/** Plays up to a distant pair, and stops the painter's clock at the moment when that bursts. */
async function stopMidClear(player) {
  const painter = await painterOf(player);
  for (const [first, second] of winningPairs(await player.cells())) {
    const isDistant = Math.abs(first.row - second.row) > 2 && first.column !== second.column;
    await player.tap(first);
    if (isDistant) {
      await sleep(SETTLING_MS);
      await painter.evaluate('self.time = performance.now(); performance.now = () => time');
    }
    await player.tap(second);
    if (isDistant) break;
  }
  await sleep(SETTLING_MS);
  await painter.evaluate(`time += ${MID_CLEAR_MS}`);
}

async function shoot(player, name) {
  await sleep(SETTLING_MS);
  await player.page.screenshot({ path: `${FOLDER}/${name}.jpg`, quality: 60 });
  return player.page.screenshot({ encoding: 'base64' });
}

async function compose(pictures) {
  const page = await browser.newPage();
  await page.setViewport({ width: pictures.length * 410 - 20, height: 844 });
  const phone = (data) =>
    `<img src="data:image/png;base64,${data}" width="390" style="border-radius: 32px">`;
  await page.setContent(
    `<body style="display: flex; gap: 20px; margin: 0">${pictures.map(phone).join('')}`,
  );
  await page.screenshot({ path: README_PICTURE, omitBackground: true });
}
