// Plays the production build by touch, and copies what it stored and exported into a new folder.

import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openPairs } from '../../src/games/link/board/links';
import { CardPlayer } from '../browser/support/cards';
import { CharmsPlayer, sentRunAddress } from '../browser/support/charms';
import { launchChrome } from '../browser/support/chrome';
import { HEART, draw } from '../browser/support/drawing';
import { savedBy } from '../browser/support/files';
import { addPhotos, sentSet, tileNames } from '../browser/support/photo-tiles';
import { Player, until } from '../browser/support/player';
import { Site } from '../browser/support/site';
import { addressOf, exportText, offeredText, paste } from '../browser/support/texts';
import { mortalDatabase, readDatabase } from '../faults/support/database';
import { PLAYERS, richestPair, runWhere } from '../support/charm-players';
import { portraits } from '../support/photos';
import { dailyChallenge } from '../support/play';
import { roomSamples } from './room';
import { Sitting } from './sitting';

const [folder] = process.argv.slice(2);
if (!folder || existsSync(folder)) {
  console.error('Name a folder that does not exist yet: npm run samples -- tests/fixtures/v4');
  process.exit(2);
}

const timeZone = 'Asia/Shanghai';
const site = await Site.start();
const browser = await launchChrome();
const player = await Player.on(await browser.newPage(), site, {
  timeZone,
  animationSpeed: 20,
});
const files = {};
const finishedRuns = [];

const begin = (...details) => Sitting.begin(player, ...details);
const setUp = (slot, ...choices) => begin(slot, `#/setup/${slot}`, [...choices, 'Start']);
const shownScore = async () => ({ score: await player.score() });

/** Keeps a board that has been won, with what its result shows. */
async function keepWin(game, uses, read = shownScore) {
  await player.aim('Challenge');
  finishedRuns.push({ uses, save: await game.save(), status: 'won', seen: await read() });
}

async function keepChallenge(file, name) {
  await player.press('Challenge');
  const unsigned = await offeredText(player);
  await paste(player, 'Your name', name);
  await until(async () => (await offeredText(player)) !== unsigned);
  files[file] = await offeredText(player);
  await player.press('Done');
}

async function playClassic() {
  const game = await begin('classic');
  await game.playPairs();
  await keepWin(game, 'a level of Classic, with its bonus');
  await goOn(game, 'Next level');
  await player.giveUp();
  await goOn(game, 'Start');
  await game.playPairs(1);
  await game.use('Shuffle', 'Undo');
  await game.playPairs(2);
  await game.use('Hint');
  const { board, hint } = await game.stateOf();
  await game.tapPair(openPairs(board).find((pair) => !pair.some((place) => hint.includes(place))));
  await game.use('+20 s');
  // Terms that differ from the first release's all show here: the clock, the points owed and the kept hint.
  await game.leave();
}

async function playNumberedBoards() {
  const first = await begin('journey/1');
  await first.playPairs();
  await keepWin(first, 'a Journey level');
  await keepChallenge('challenge.txt', 'Ada');
  const endless = await begin('journey/161');
  await endless.playPairs();
  await keepWin(endless, 'an endless level');

  for (const slot of ['journey/154', 'journey/500']) {
    const game = await begin(slot);
    await game.playPairs(2);
    await game.use('Undo', 'Redo', 'Hint');
    await game.leave();
  }

  const puzzle = await setUp('puzzle', ['The ladder', 'Grade']);
  await puzzle.playPairs();
  await keepWin(puzzle, 'a puzzle of the ladder');
  await playOn(puzzle, 'Start the next puzzle');
}

/** Leaves a result, and waits for the board that follows it. */
async function goOn(game, button) {
  await player.press(button);
  await until(async () => (await game.position()).status === 'playing');
  await until(async () => !(await player.look('sheetTitle')));
  await player.cells();
}

/** Goes on from a result, and leaves the next board after two pairs and these tools. */
async function playOn(game, button, ...tools) {
  await goOn(game, button);
  await game.playPairs(2);
  await game.use(...tools);
  await game.leave();
}

async function playBigBoards() {
  const mahjong = await setUp('mahjong', ['6 × 12', 'Size']);
  await mahjong.playPairs(30);
  await mahjong.use('Shuffle');
  await mahjong.playPairs();
  await keepWin(mahjong, 'a shuffle in Mahjong', async () => ({
    helped: (await player.text()).includes('With help'),
  }));
  await keepChallenge('challenge-with-proof.txt', 'Zoë 小美');
  await playOn(mahjong, 'Start this deal again', 'Undo');

  const arcade = await begin('arcade');
  await arcade.playPairs(3);
  await player.giveUp();
  await goOn(arcade, 'Start');
  await arcade.playPairs();
  await keepWin(arcade, 'a level of Arcade');
  await playOn(arcade, 'Next level', '+20 s', 'Shuffle', 'Hint');
}

async function playRaces() {
  const racers = () =>
    player.page.evaluate(
      'eyes.all("[role=progressbar]").map((bar) => ({ tilesLeft: Number(bar.ariaValueNow) }))',
    );
  const first = await setUp('race');
  await first.raceDownTo(0);
  await keepWin(first, 'props in a race', racers);

  const race = await setUp('race', 'Bronze', '2');
  await race.raceDownTo(14);
  await until(
    async () => (await racers()).every((racer) => racer.tilesLeft < 42),
    undefined,
    60_000,
  );
  await race.leave();
  console.log(await racers());

  const duel = await setUp('duel', '6 × 4', 'Player 2', 'Half', 'Props');
  await duel.playPairs(Infinity, 1);
  await goOn(duel, 'Start the next round');
  await duel.playPairs(1, 1);
  await duel.playPairs(4);
  await duel.useProps();
  await duel.leave();
}

/** A run that is given up on its second board, and then the same run as far as its last. */
async function playCharms() {
  const usesAll = ({ steps }) =>
    steps.some(({ move }) => move.inPlaceOf) && steps.some(({ move }) => move.type === 'redraw');
  const { seed, steps } = runWhere(PLAYERS.planner, (run) => run.isWon && usesAll(run));
  const game = await begin('charms', sentRunAddress(seed), ['Start']);
  const charms = new CharmsPlayer(player);
  const playTo = async (board) => {
    const last = steps.findIndex(
      ({ move, before }) => move.type === 'link' && before.number === board,
    );
    await charms.play(steps.slice(0, last + 1));
    await until(async () => (await game.save()).run.moves.length === last + 1);
  };
  await playTo(2);
  await player.giveUp();
  await player.press('Challenge');
  files['charms-link.txt'] = await offeredText(player);
  await player.press('Done');
  await goOn(game, 'Start again');
  await playTo(12);
  await game.use('Undo', 'Shuffle');
  await game.tapPair(richestPair((await game.stateOf()).now.play.board));
  await game.leave();
}

/** Two photos, and a board that is drawn, sent, kept and begun. */
async function makeThings() {
  await player.open('#/photos');
  await addPhotos(player, await portraits(2, [120, 90]));
  await paste(player, 'Name of Photo 1', '奶奶');
  await until(async () => (await tileNames(player)).includes('奶奶'));
  files['photos.lianliankan'] = (await sentSet(player)).bytes;

  await player.open('#/make');
  await draw(player, HEART);
  await paste(player, 'Message', '生日快乐!');
  await paste(player, 'Title', 'For Gran');
  await player.press('Send');
  const link = (files['made-link.txt'] = await offeredText(player));
  const game = await begin('made', addressOf(link), ['Keep', 'Start']);
  await game.playPairs(2);
  await game.leave();
}

/** The address of a challenge on a board that counts as a day's. */
async function yesterdaysDaily() {
  const yesterday = new Date(Date.now() - 86_400_000).toLocaleDateString('sv', { timeZone });
  return dailyChallenge(yesterday, 'Ada');
}

async function playTheRest() {
  const daily = await begin('daily');
  await daily.playPairs();
  await keepWin(daily, 'a daily board');
  for (const name of ['Calendar', 'See today’s result']) await player.press(name);
  await playOn(daily, 'Start again');

  const folds = ['Size', 'Movement', 'Special tiles', 'Timer'];
  const marks = ['Stones', 'Ice', 'Face-down', 'Locks', 'Fuses'].map((mark) => ['A few', mark]);
  const games = [
    () => setUp('free', ...folds, '6 × 8', ...marks, 'Tiles fall', ['Normal', 'Timer']),
    () => begin('board', '#/board/down/ABCD-B*aC-DEFE-FG.G'),
    async () => begin('challenge', await yesterdaysDaily(), ['Start the race']),
  ];
  for (const open of games) {
    const game = await open();
    await game.playPairs(2);
    await game.leave();
  }

  const relax = await setUp('relax', 'Very large');
  await relax.playPairs(2);
  await until(async () => (await relax.stateOf()).hint, undefined, 60_000);
  await relax.leave();

  const drill = await setUp('practice');
  await drill.tapPair(openPairs((await drill.stateOf()).board)[0]);
  await drill.use('Skip');
  await drill.leave();

  const memory = await setUp('memory', '4 × 4', '3:00', '20');
  await CardPlayer.byTouch(player).findPair();
  await memory.leave();
  const snake = await setUp('snake', '10 × 14', 'Slow', 'Wrap-around');
  await snake.use('Up', 'Left');
  await snake.leave();
}

/** Bytes leave the page as an object with a key for each. */
const bytesAsText = (_, value) =>
  typeof value[0] === 'number'
    ? { base64: Buffer.from(Object.values(value)).toString('base64') }
    : value;

async function keepDatabase() {
  await player.open('#/album');
  await player.press('Spring Meadow');
  await player.open('#/settings');
  for (const choice of ['Sound', 'Dark', 'Doubled', 'Waves']) await player.press(choice);
  await until(async () => (await readDatabase(player)).settings.background === 'waves');
  files['backup.json'] = await exportText(player);
  files['backup.zip'] = (await savedBy(player, 'Export file')).bytes;
  await player.open('#/records');
  console.log(await player.text());

  const stored = await readDatabase(player);
  const bookmarks = Object.keys(stored)
    .filter((key) => key.startsWith('bookmark:'))
    .map((key) => stored[key])
    .sort((first, second) => first.savedAt - second.savedAt);
  const clocks = bookmarks.map(({ slot }) => [slot, stored[`clock:${slot}`]]);
  files['settings.json'] = JSON.stringify(stored.settings);
  files['records.json'] = JSON.stringify(stored.records);
  files['made-boards.json'] = JSON.stringify(stored['made-boards']);
  files['tapes.json'] = JSON.stringify(stored.tapes);
  files['photos.json'] = JSON.stringify(
    Object.entries(stored).filter(([key]) => key.startsWith('photo')),
    bytesAsText,
  );
  files['bookmarks.json'] = JSON.stringify(bookmarks);
  files['clocks.json'] = JSON.stringify(Object.fromEntries(clocks));
  for (const { slot } of bookmarks) {
    files[`saves/${slot.replace('/', '-')}.json`] = JSON.stringify(stored[`game:${slot}`]);
  }
}

/** What a page leaves for the next one, when its last move could not be stored. */
async function keepJournal() {
  await player.open('#/mahjong');
  await player.page.evaluateOnNewDocument(mortalDatabase);
  await player.reload();
  await player.press('Resume');
  await player.page.evaluateOnNewDocument(
    'window.journal = Object.entries(localStorage).find(([key]) => key.includes("journal"))?.[1]',
  );
  await player.page.evaluate('die()');
  await player.playPairs(1);
  await player.sees('not saved');
  await player.press('Pause');
  files['journal.json'] = await until(() => player.page.evaluate('window.journal'));
}

try {
  await playClassic();
  await playNumberedBoards();
  await playBigBoards();
  await playRaces();
  await playCharms();
  await makeThings();
  await playTheRest();
  await keepDatabase();
  await keepJournal();
  Object.assign(files, await roomSamples(browser));
  if (player.errors.length > 0) throw new Error(player.errors.join('\n'));
} finally {
  await browser.close();
  await site.stop();
}

files['finished-runs.jsonl'] = finishedRuns.map((run) => JSON.stringify(run)).join('\n');
mkdirSync(join(folder, 'saves'), { recursive: true });
for (const [name, data] of Object.entries(files))
  writeFileSync(join(folder, name), typeof data === 'string' ? `${data}\n` : data);
