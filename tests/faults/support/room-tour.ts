import { until } from '../../browser/support/player';
import { addressOf, newLine, newServer, visitor } from '../../browser/support/rooms';
import { forTest } from '../../support/for-test';
import { RoomBot } from '../../support/room-bot';
import { guideFor, shownWin } from './tour';

/** A player at a room's door, on a line that a tour can cut. */
export async function playerAtDoor(options) {
  const server = await newServer();
  return Object.assign(await visitor(await newLine(server), '#/room', options), { server });
}

/** Visits every screen and sheet of a room of six, as its host and then as a guest. */
export async function roomTour(player, language, inspect) {
  const { press, stopAt, sheet, visit, tapCells, noSheet, shows } = guideFor(
    player,
    language,
    inspect,
  );
  const { server, site: line } = player;
  const playOut = (bot) => {
    while (bot.playPair());
  };

  await press('Join');
  await stopAt('door');
  await press('Create a room');
  await shows('.seat');
  const address = addressOf(player);
  const bots = [];
  for (const name of ['Mei', 'Bao', 'Ada', 'Tom', 'Ivy']) {
    bots.push(await forTest(RoomBot.join(server, address.slice(-6))));
    bots.at(-1).act({ type: 'look', name });
  }
  await player.sees('Ivy');
  for (const name of ['Small', 'Props', 'Movement']) await press(name);
  await stopAt('lobby');
  await sheet('Fox', 'own seat');
  await press('Done');
  await noSheet();
  await sheet('Invite', 'link');
  await press('Done');
  await noSheet();
  await player.press('Ivy');
  await press('Two thirds');
  await sheet('Remove', 'removing');
  await press('Cancel');
  await noSheet();

  await press('Start');
  await shows('[role=gridcell]');
  await stopAt('room race');
  await sheet('Room menu', 'room menu');
  await press('Resume');
  await noSheet();
  await tapCells(...(await shownWin(player)));
  await sheet(undefined, 'podium so far');
  await press('Watch');
  await noSheet();
  await stopAt('watching');
  bots.forEach(playOut);
  await sheet(undefined, 'room podium');

  for (const name of ['Lobby', 'Team', 'Start']) await press(name);
  await shows('[role=gridcell]');
  await press('Point');
  await stopAt('team');
  await until(() => bots[0].boardOf());
  playOut(bots[0]);
  await sheet(undefined, 'team result');
  await press('Lobby');
  line.cut();
  await shows('.notice');
  await stopAt('reconnecting');
  line.mend();
  await until(async () => (await player.look('find', '.notice')).length === 0);
  await sheet('Leave the room', 'leaving');
  await press('Leave the room');
  await until(() => addressOf(player) === '#/');

  await visit(address);
  await shows('.waiting');
  await stopAt('guest’s lobby');
  const [host] = bots;
  await until(() => host.room.seats.length === 7);
  await host.line.order({ type: 'remove', seat: 6 });
  await shows('[role=alert]');
  await stopAt('removed');
}
