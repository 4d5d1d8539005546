import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../../src/core/lists';
import { openPairs } from '../../src/games/link/board/links';
import { until } from '../browser/support/player';
import { Line } from '../support/line';
import { RoomBot } from '../support/room-bot';
import { startServer } from '../support/servers';
import { median, ms, percentile, ratioRow } from './figures';
import { folderWith, install, slowed } from './lab';
import { BARE_PAGE, openAtRest } from './taps';

const TAP_GAP_MS = 450;
/** The pace of the top league. */
const BOT_GAP_MS = 1200;
const EVENING_ROUNDS = 15;

const timeRow = (measure, times, limitMs) => ({
  measure,
  target: ms(limitMs),
  result: `${ms(percentile(times, 0.95))} (median ${ms(median(times))})`,
  isMet: percentile(times, 0.95) <= limitMs,
});

/** What a player in a room of six sees of the network. */
export async function roomPlay(lab) {
  const server = await lab.own(startServer());
  const line = await lab.own(Line.to(server.port));
  const host = await lab.newPlayer({ site: line, probe: 'probes.watchTaps()' });
  await install(host);
  await host.go('#/room');
  await host.press('Create a room');
  await host.sees('1 of 6 seats');
  const address = new URL(host.page.url()).hash;
  const bots = await Promise.all(
    range(5).map(() => lab.own(RoomBot.join(server, address.slice(-6)))),
  );
  const room = { lab, server, line, host, bots, address };
  await host.press('Large');
  return [
    await ownTaps(room, 'Race'),
    await ownTaps(room, 'Team'),
    ...(await waysBack(room)),
    await othersTaps(room),
  ];
}

async function start({ host, bots }, game) {
  await host.press(game);
  await host.press('Start');
  const cells = await host.cells();
  await until(() => bots[0].boardOf());
  return cells;
}

async function toLobby({ host, bots }) {
  if (!bots[0].room.round.isOver) {
    if (!(await host.look('sheetTitle'))) await host.press('Room menu');
    await host.press('End the round');
    await host.sees('End the round?');
    await host.press('End the round');
  }
  await host.aim('Rematch');
  await host.press('Lobby');
}

async function ownTaps(room, game) {
  const { lab, line, host, bots } = room;
  const site = await lab.serve(folderWith({ 'index.html': BARE_PAGE }));
  const bare = await lab.newPlayer({ site, probe: 'probes.watchTaps()' });
  const [ours, baseline] = [[], []];
  for (let round = 0; round < (game === 'Race' ? 2 : 6); round++) {
    line.delayMs = 150;
    const cells = await start(room, game);
    const tapped = [];
    const timers = bots.map((bot, index) =>
      setInterval(() => bot.playPair(), BOT_GAP_MS + 70 * index),
    );
    await host.page.evaluate('probes.taps = []');
    await slowed(host, async () => {
      while (bots[0].boardOf(0)?.tilesLeft > 12) {
        for (const place of openPairs(bots[0].boardOf(0).board)[0] ?? []) {
          await Promise.all([host.tap(cells[place]), sleep(TAP_GAP_MS)]);
          tapped.push(place);
        }
        await sleep(100);
      }
    });
    timers.forEach(clearInterval);
    ours.push(...(await host.page.evaluate('probes.taps')));
    await toLobby(room);

    const buttons = await openAtRest(bare, '');
    await slowed(bare, async () => {
      for (const place of tapped) await Promise.all([bare.tap(buttons[place]), sleep(TAP_GAP_MS)]);
    });
    baseline.push(...(await bare.page.evaluate('probes.taps')));
    await bare.page.goto('about:blank');
  }
  line.delayMs = 0;
  const [slow, bareSlow] = [ours, baseline].map((times) => percentile(times, 0.95));
  return ratioRow(`Own tap in a room of six, 300 ms away: ${game}`, slow, bareSlow, 1.5);
}

/** After a long evening, since a reload folds the whole log. */
async function waysBack(room) {
  const { line, host, bots } = room;
  await host.press('Mid-size');
  for (let round = 0; round < EVENING_ROUNDS; round++) {
    await start(room, 'Race');
    for (const bot of bots) while (bot.playPair());
    await toLobby(room);
  }
  await start(room, 'Race');
  const isPresent = () => bots[0].room.seats[0].presence === 'here';
  const time = async (work) => {
    const began = performance.now();
    await work();
    return performance.now() - began;
  };
  const [returns, reloads] = [[], []];
  for (const attempt of range(10)) {
    line.cut();
    await host.sees('Reconnecting');
    await sleep(3000 + 130 * attempt);
    line.mend();
    returns.push(await time(() => host.seesNo('Reconnecting')));
    reloads.push(
      await time(() =>
        host.page.reload().then(() => Promise.all([host.cells(), until(isPresent)])),
      ),
    );
  }
  await toLobby(room);
  const entries = bots[0].replica.entries.length.toLocaleString('en');
  return [
    timeRow('Back in the game after the line returns', returns, 2000),
    timeRow(`The same after a reload, with ${entries} entries`, reloads, 2000),
  ];
}

/** Runs in the page. Notes the end of each frame in which a team's board has lost tiles. */
function watchTiles() {
  const { probes, eyes } = globalThis;
  const [grid] = eyes.all('[role=grid]');
  probes.seen = [];
  new MutationObserver(async (changes) => {
    if (changes.some(({ target }) => target.ariaLabel.startsWith('Empty')))
      probes.seen.push(performance.timeOrigin + (await probes.endOfFrame()));
  }).observe(grid, { subtree: true, attributeFilter: ['aria-label'] });
}

async function othersTaps(room) {
  const { lab, server, host, bots, address } = room;
  await bots.pop().line.order({ type: 'leave' });
  const friend = await lab.newPlayer({ site: server });
  await install(friend);
  await friend.go(address);
  await friend.sees('6 of 6 seats');
  await host.press('Large');
  const cells = await start(room, 'Team');
  await friend.cells();
  await friend.page.evaluate(watchTiles);
  await host.page.evaluate(
    `addEventListener('pointerup', ({ timeStamp }) => (probes.at = performance.timeOrigin + timeStamp), true)`,
  );
  const times = [];
  while (bots[0].boardOf().tilesLeft > 2) {
    for (const place of openPairs(bots[0].boardOf().board)[0] ?? [])
      await Promise.all([host.tap(cells[place]), sleep(TAP_GAP_MS)]);
    const seenAt = await until(() => friend.page.evaluate('probes.seen.splice(0)[0]'));
    times.push(seenAt - (await host.page.evaluate('probes.at')));
  }
  return timeRow('From another’s tap to your screen, on loopback', times, 100);
}
