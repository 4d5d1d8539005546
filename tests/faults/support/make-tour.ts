import { HEART, draw } from '../../browser/support/drawing';
import { chooseFiles } from '../../browser/support/files';
import { until } from '../../browser/support/player';
import { addressOf, offeredText, paste } from '../../browser/support/texts';
import { portraits } from '../../support/photos';
import { guideFor, shownWin } from './tour';

const PHOTOS = await portraits(7);
const FILES = { ...PHOTOS, '2.jpg': PHOTOS['IMG_0.jpg'], '1.jpg': 'No picture' };

/** Visits each screen and sheet under Make. */
export async function makeTour(player, language, inspect) {
  const { translated, press, stopAt, sheet, visit, tapCells, noSheet, shows } = guideFor(
    player,
    language,
    inspect,
  );

  await visit('#/yours');
  await stopAt('Make');
  await visit('#/photos');
  await stopAt('no photos');
  await chooseFiles(player, translated('Add photos'), FILES);
  await shows('.news > .warning:only-child');
  await stopAt('photos');
  await player.pressAt(
    await until(() => player.page.evaluate('eyes.aimAtNumber(eyes.controls().length - 6)')),
  );
  await sheet(undefined, 'removing a photo');
  await press('Cancel');
  await noSheet();

  await visit('#/make');
  await stopAt('an empty drawing');
  await draw(player, HEART);
  await player.sees(translated('It can be won'));
  await paste(player, translated('Message'), '福'.repeat(140));
  await paste(player, translated('Title'), '福'.repeat(30));
  await press('Place pictures by hand');
  await shows('.strip > .face');
  await player.page.evaluate('eyes.all("details").forEach((each) => (each.open = true))');
  await stopAt('the editor’s options');
  await sheet('Send', 'sending a board');
  await visit(addressOf(await offeredText(player)));
  await stopAt('a board for you');
  await press('Start');
  await shows('[role=gridcell]');
  await tapCells(...(await shownWin(player)));
  await sheet(undefined, 'its message');
  await press('Keep');
  await visit('#/yours');
  await stopAt('my boards');
}
