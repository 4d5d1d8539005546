import { charmsMode } from '../../../src/modes/charms/rules';
import { encodeGame } from '../../../src/store/formats/saved-game';
import { CharmsPlayer, sentRunAddress } from '../../browser/support/charms';
import { until } from '../../browser/support/player';
import { PLAYERS, runWhere } from '../../support/charm-players';
import { Table } from '../../support/play';
import { QUIET_PAGE, writeDatabase } from './database';
import { guideFor } from './tour';

const isLateSwap = ({ move, before }) => move.inPlaceOf && before.number === 11;
const RUN = runWhere(PLAYERS.planner, ({ isWon, steps }) => isWon && steps.some(isLateSwap));

/** Visits each screen and sheet of Charms, with a full hand and large numbers. */
export async function charmsTour(player, language, inspect) {
  const { press, stopAt, sheet, visit, noSheet, confirmGivingUp } = guideFor(
    player,
    language,
    inspect,
  );
  const charms = new CharmsPlayer(player);
  const swapAt = RUN.steps.findIndex(isLateSwap);
  const resumeAt = async (index) => {
    const moves = RUN.steps.slice(0, index).map(({ move }) => move);
    const { position } = new Table(charmsMode, RUN.state.setup).play(...moves);
    await player.page.goto(player.site.url + QUIET_PAGE);
    const id = String(index);
    await writeDatabase(player, {
      'game:charms': encodeGame(charmsMode, { id, stamp: `${id}.1`, position }),
    });
    await player.open('#/charms');
    await press('Resume');
    await noSheet();
  };

  await visit(sentRunAddress(1, 6));
  await stopAt('a friend’s run');
  await press('Start');
  await charms.cell(0);
  await stopAt('the lesson');

  await resumeAt(swapAt);
  await stopAt('offers');
  const { move, before } = RUN.steps[swapAt];
  await charms.pressOne('.cards > button', before.now.offer.charms.indexOf(move.charm));
  await sheet(undefined, 'which charm goes');
  await press('Cancel');
  await noSheet();
  await press('Pass');
  await charms.cell(0);
  await charms.pressOne('[role=group] button', 0);
  await sheet(undefined, 'a held charm');
  await press('Done');
  await noSheet();
  await sheet('Pause', 'paused run');
  await confirmGivingUp('lost run');
  await press('Watch a winning line');
  await noSheet();
  await inspect('a winning line');

  await resumeAt(RUN.steps.length - 1);
  const [from, to] = RUN.steps.at(-1).move.pair;
  await charms.tap(from);
  await until(async () => (await player.look('find', '.total'))[0]);
  await stopAt('a link’s worth');
  await charms.tap(to);
  await sheet(undefined, 'won run');
  await sheet('Challenge', 'sending a run');
  await visit('#/setup/charms');
  await stopAt('ranks and the top ten');
}
