import { test } from 'vitest';
import { READY, newPlayer, expectNoBrokenImages } from '../browser/support/phones';
import { expectOnePodium, gather, newServer, playOut } from '../browser/support/rooms';
import { forTest } from '../support/for-test';
import { gitUrl, installPackage, tarball } from '../support/package';

test.for([
  ['the tarball', tarball],
  ['a git URL', gitUrl],
])(
  'installed from %s, it serves a race in a room, and a game alone that outlasts the server',
  { timeout: 600_000 },
  async ([, source]) => {
    const { command } = await forTest(installPackage(source));
    const server = await newServer({ command });
    const loner = await newPlayer('#/', { site: server });
    await loner.sees(READY);

    const racers = await gather(server, server);
    for (const name of ['Small', 'Props', 'Start']) await racers[0].press(name);
    for (const racer of racers) await playOut(racer);
    await racers[1].sees('You finished in 2nd place');
    await expectOnePodium(racers, ['Fox', 'Panda']);

    await server.stop();
    await loner.reload();
    await loner.press('Start');
    await loner.clearBoard();
    await loner.sees('Level 1 cleared');
    await expectNoBrokenImages(loner);
  },
);
