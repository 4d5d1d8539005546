import { expect, test } from 'vitest';
import { MAIN_PATH, newPlayer } from './support/phones';

const BAD_ADDRESSES = {
  '#/board/still/AAB-B': 'ragged',
  '#/board/still/AB-AA': 'odd number',
  [`#/board/still/${'A'.repeat(26)}`]: 'too large',
  [`#/board/still/${'AA-'.repeat(20_000)}AA`]: 'too large',
  '#/board/sideways/AA': 'Unknown rule “sideways”',
  '#/board/still/A@-A@': 'Unknown character “@”',
  '#/board/still/A~.-A.': 'The mark “~” must stand just before',
  '#/board/<b>/AA': 'Unknown rule “<b>”',
  '#/board/still/..': 'no tiles',
  '#/journey/1000001': 'Levels go from 1 to 1,000,000',
  '#/board/still/_++': 'The mark “_” must stand',
  '#/board/still/(100)AA': 'The mark “(100)” is no fuse',
  '#/board/still/=AA': 'has no keys',
  '#/%E0%A4%A': 'nothing at this address',
  '#/classic/7': 'nothing at this address',
  '#/Dayly?fbclid=1': 'no screen “dayly”',
  '#/journey/ten.': '“ten” is not a number',
  '#/board/down/': 'The board is missing',
  '#/challenge/': 'This link is cut short',
};

test('a bad address names its cause and harms no save', async () => {
  const player = await newPlayer('#/board/still/ABBA-CDDC');
  await player.playPairs(1);
  const labels = await player.labels();

  for (const [address, cause] of Object.entries(BAD_ADDRESSES)) {
    await player.go(address);
    await player.sees(cause);
    await player.go('#/');
    await player.seesNo(cause);
  }

  await player.open('#/board/still/ABBA-CDDC');
  await player.press('Resume');
  expect(await player.labels()).toEqual(labels);
});

test('an address that arrives mangled resumes the same game, and ends up clean', async () => {
  const clean = '#/board/down/ABBA-CDDC';
  const player = await newPlayer(clean);
  await player.playPairs(1, 'down');
  const labels = await player.labels();
  for (const address of ['#/Board/Down/ABBA–CDDC).?fbclid=1', `?x=1${encodeURIComponent(clean)}`]) {
    await player.open(address);
    await player.press('Resume');
    expect(await player.labels()).toEqual(labels);
    expect(await player.page.evaluate('location.href')).toBe(player.site.url + clean);
  }
  await player.go('#/?utm_source=chat');
  await player.sees('Take your time');
  expect(await player.page.evaluate('location.hash')).toBe('#/');
});

test('a board is shown as written, and another address starts at once', MAIN_PATH, async () => {
  const player = await newPlayer('#/board/down/Aa*-..B-..B');
  const shown = (await player.cells()).map(({ holds, remark }) => remark ?? holds);
  expect(shown.slice(1, 5)).toEqual(['frozen', 'Stone', 'Empty', 'Empty']);
  await player.tapCells([2, 3], [3, 3]);
  expect((await player.cells())[6]).toMatchObject({ holds: shown[0], row: 3, column: 1 });

  await player.go('#/board/still/AA');
  await expect.poll(() => player.labels()).toHaveLength(2);
});

test('Back closes a sheet first, and never returns to an old result', async () => {
  const player = await newPlayer('#/');
  const goBack = () => player.page.evaluate('history.back()');
  await player.press('Journey');
  await player.press('Level 1,');
  await player.press('Pause');
  await player.sees('Paused');
  await goBack();
  await player.seesNo('Paused');

  await player.clearBoard();
  await player.press('Next level');
  await player.sees('Level 2');
  await goBack();
  await player.sees('of 480 stars');
  await goBack();
  await player.sees('Take your time');
});
