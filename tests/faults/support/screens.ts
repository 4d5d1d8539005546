import { until } from '../../browser/support/player';

/** The screens beside the games that read the records, each with words that only it shows. */
export const SCREENS = {
  album: 'Spring Meadow',
  records: 'Records',
  calendar: 'today’s',
  journey: 'of 480 stars',
  'setup/puzzle': 'The ladder',
  'setup/arcade': 'Top ten',
  'setup/mahjong': 'Gravity',
  'setup/charms': 'Rank',
  'setup/race': 'Computer rivals',
  yours: 'My boards',
  photos: 'Add photos',
  review: 'Review',
  'setup/duel': 'Head start for',
};

const MENU = 'Take your time';

/** Goes to an address by way of the menu, without loading the page again. */
export async function goFromMenu(player, address) {
  await player.go('#/');
  await player.sees(MENU);
  await player.go(address);
  await until(
    async () => !(await player.text()).includes(MENU) && (await player.look('buttons')).length > 0,
    async () => `${address} in "${await player.text()}"`,
  );
}

export async function visitScreens(player) {
  for (const [path, words] of Object.entries(SCREENS)) {
    await goFromMenu(player, `#/${path}`);
    await player.sees(words);
  }
}
