import { RULES_VERSION } from '../../src/modes/room/rules';
import { Player, until } from '../browser/support/player';
import { readDatabase } from '../faults/support/database';
import { Line } from '../support/line';
import { sampleEvening, summaryOf } from '../support/room-sample';
import { startServer } from '../support/servers';

/** A seat with two pairs that the server has not had, and a log with what it folds to. */
export async function roomSamples(browser) {
  const server = await startServer();
  const line = await Line.to(server.port);
  try {
    const player = await Player.on(await browser.newPage(), line);
    await player.open('#/room');
    for (const name of ['Create a room', 'Small', 'Start']) await player.press(name);
    await player.playPairs(1);
    await player.sees('1st');
    line.cut();
    await player.sees('Reconnecting');
    await player.playPairs(2);
    const code = player.page.url().slice(-6);
    const labels = await player.labels();
    const stored = await until(async () => {
      const all = await readDatabase(player);
      return all[`seat:${code}`].own.length >= 2 && all;
    });
    const { entries } = sampleEvening();
    return {
      'seat.json': JSON.stringify({
        seat: stored[`seat:${code}`],
        log: stored[`room-log:${code}`],
        labels,
      }),
      [`room-rules-${RULES_VERSION}.json`]: JSON.stringify({ entries, rounds: summaryOf(entries) }),
    };
  } finally {
    await Promise.all([line.stop(), server.stop()]);
  }
}
