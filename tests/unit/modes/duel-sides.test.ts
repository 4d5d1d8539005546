import { expect, it } from 'vitest';
import { latestVersion } from '../../../src/core/format';
import { LinkController } from '../../../src/games/link/play/controller';
import { relaxedGame } from '../../../src/games/link/play/game';
import { sideOf } from '../../../src/games/link/race/side';
import { duel } from '../../../src/modes/duel/rules';
import { PLAYERS } from '../../../src/modes/duel/rules/options';
import { enter, openTab, useFakeTime } from '../../support/device';
import { localThinker, request } from '../../support/play';

useFakeTime();

it('gives each player a controller that hears only their own board', async () => {
  const setup = { ...duel.create(request()), board: 'ABA-BAA' };
  const match = await enter(await openTab(), duel, '', setup);
  const heard = [[], []];
  const [first, second] = PLAYERS.map((player) => {
    const controller = new LinkController(sideOf(match, player), { thinker: localThinker() });
    controller.events.listen(({ type, move }) => heard[player].push(move?.type ?? type));
    controller.connect();
    return controller;
  });

  first.pick(0);
  second.pick(2);
  second.pick(5);
  expect(heard).toEqual([['chosen'], ['chosen', 'pair', 'shuffle']]);
  expect([first.chosen, first.state.tilesLeft, second.state.tilesLeft]).toEqual([0, 6, 4]);
});

it('has an upgrade for each of Link’s, whose moves it wraps', () => {
  expect(latestVersion(duel.game.upgrades)).toBe(latestVersion(relaxedGame.upgrades));
});
