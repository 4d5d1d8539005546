import { writeDatabase } from '../../faults/support/database';
import { newPlayer } from './phones';

/** A player who comes back, at an address, to these stored values. */
export async function returningPlayer(address, stored, options) {
  const player = await newPlayer('#/about', options);
  await writeDatabase(player, stored);
  await player.open(address);
  return player;
}
