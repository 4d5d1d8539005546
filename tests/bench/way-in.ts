import { slowed } from './lab';

/** A player who taps the first button as soon as it shows, if `taps`. */
export async function hastyPlayer(lab, { taps = false, ...options }) {
  const player = await lab.newPlayer({ ...options, probe: `probes.watchWayIn(${taps})` });
  await player.page.exposeFunction('tapAt', (point) => player.tapAll([point]));
  return player;
}

/**
 * Opens an address, slowed. `goal` is `shownAt`, for the first button, or `drawnAt`, for the board.
 * Gives the milliseconds until each.
 */
export function timeWayIn(player, address, goal) {
  return slowed(player, async () => {
    await player.page.goto(player.site.url + address, { timeout: 60_000 });
    return player.page.evaluate(`probes.reached.${goal}.then(() => probes.times)`);
  });
}

/** Takes each side's measure in turn, so that all meet the same noise. Gives each side's results. */
export async function inTurns(count, sides) {
  const results = sides.map(() => []);
  for (let turn = 0; turn < count; turn++) {
    for (const [index, measure] of sides.entries()) results[index].push(await measure());
  }
  return results;
}
