import { expect, test } from 'vitest';
import { encodeCode } from '../../src/games/link/challenge/envelope';
import { encodePayload } from '../../src/games/link/challenge/payload';
import { MAIN_PATH, newPlayer } from './support/phones';
import { addressOf, offeredText, paste, signedLink } from './support/texts';

const PASTE_FIELD = 'Paste a challenge link';
const qrCodes = (player) => player.look('find', '[aria-label="QR code of the link"]');

/** The address of a challenge on a row of three pairs, cleared from the left at these times. */
function challengeFrom(name, times = [1000, 2000, 3000]) {
  const moves = times.map((at, index) => ({
    at,
    move: { type: 'pair', pair: [2 * index, 2 * index + 1] },
  }));
  const setup = { board: 'AABBCC', rule: 'still', pictures: 'fruit' };
  return `#/challenge/${encodeCode(2, encodePayload({ setup, name, helped: false, moves }))}`;
}

test(
  'a challenge goes to a friend, who races the ghost and challenges back',
  MAIN_PATH,
  async () => {
    const ada = await newPlayer('#/board/down/ABBA-CDDC');
    const board = await ada.labels();
    await ada.press('Hint');
    await ada.sees('Try ');
    await ada.clearBoard('down');
    const [, adaTime] = await ada.sees(/Board cleared.* Time (\S+)/);
    await ada.press('Challenge');
    const link = await signedLink(ada, 'Ada');
    expect(link).toContain(`${ada.site.url}#/challenge/`);
    await expect.poll(() => qrCodes(ada)).toHaveLength(1);

    const ben = await newPlayer(addressOf(link), { site: ada.site });
    await ben.sees(`Ada challenges you Time ${adaTime}`);
    const [, adaScore] = await ben.sees(/Score (\d+) Had help Yes/);
    await ben.press('Start the race');
    expect(await ben.labels()).toEqual(board);
    const race = () => ben.page.evaluate('eyes.all("[role=progressbar]")[0].ariaValueText');
    await expect.poll(race).toBe('You 0, ghost 4, of 4 pairs');
    await ben.clearBoard('down');
    await ben.sees('Ada was faster.');
    await ben.sees(
      new RegExp(`You Ada Time \\S+ ${adaTime}\\.\\d+ Score \\d+ ${adaScore} Had help No Yes`),
    );

    await ben.press('Challenge back');
    await ada.open(addressOf(await signedLink(ben, 'Ben')));
    await ada.sees(/Ben challenges you .* Had help No/);
  },
);

test('the ghost keeps the sender’s pace, resumes after a reload and can be beaten', async () => {
  const player = await newPlayer(challengeFrom('Ada', [0, 500, 600_000]));
  const race = () => player.page.evaluate('eyes.all("[role=progressbar]")[0]?.ariaValueText');
  await player.sees('Time 10:00');
  await player.press('Start the race');
  await player.playPairs(1);
  await expect.poll(race).toBe('You 1, ghost 2, of 3 pairs');
  await player.reload();
  await player.press('Resume');
  await expect.poll(race).toBe('You 1, ghost 2, of 3 pairs');
  await player.clearBoard();
  await player.sees('You beat the ghost!');
});

test('a paste works amid chat, broken over lines and before punctuation', async () => {
  const player = await newPlayer('#/');
  await player.press('Room');
  await player.sees('no room server');
  await player.press('Paste a challenge');
  const pastes = {
    Ada: (link) => `[12:01] try this one ${link} and tell me`,
    Ben: (link) => link.replace(/.{25}/g, '$&\r\n'),
    Cai: (link) => `你能赢我吗？(${link}).`,
  };
  for (const [name, wrap] of Object.entries(pastes)) {
    await paste(player, PASTE_FIELD, wrap(player.site.url + challengeFrom(name)));
    await player.sees(`${name} challenges you`);
  }
  await paste(player, PASTE_FIELD, 'see you at eight');
  await player.sees('No challenge link was found in this text.');
  expect(await player.look('buttons')).not.toContain('Start the race');

  const reply = [challengeFrom('Eve').slice(0, -9), challengeFrom('Dev'), challengeFrom('Ada')];
  await paste(player, PASTE_FIELD, reply.join('\n> '));
  await player.sees('Another link in this text cannot be opened. This link is cut short.');
  expect(await player.look('buttons')).not.toContain('Start the race');
  await player.press('1. Dev · 0:03');
  await player.sees('10 a pair, more for quick pairs');
  await player.press('Start the race');
  await player.sees('Dev took 0:03.');
});

test('a bad link names its cause, opened or pasted', async () => {
  const good = challengeFrom('Ada');
  const causes = [
    [good.slice(0, -9), 'This link is cut short.'],
    [good.replace(/.(?=.{12}$)/, (was) => (was === 'x' ? 'y' : 'x')), 'altered or damaged'],
    [challengeFrom('Ada', [1000, 2000]), 'its moves do not clear the board'],
    [`#/challenge/1-20000-${'A'.repeat(20_008)}`, 'This link is too long'],
    [good.replace('/2-', '/3-'), 'from a newer version'],
  ];
  const player = await newPlayer('#/');
  for (const [address, cause] of causes) {
    await player.go(address);
    await player.sees(cause);
    expect(await player.look('buttons')).not.toContain('Start the race');
  }
  for (const [address, cause] of causes) {
    await paste(player, PASTE_FIELD, player.site.url + address);
    await player.sees(cause);
  }
});

test('a name is only ever text', async () => {
  const name = '<img src=x><u>&lt;';
  const player = await newPlayer(challengeFrom(name, [1, 2, 3]));
  const seesAsText = async (words) => {
    await player.sees(`${name} ${words}`);
    expect(await player.page.evaluate('eyes.all("u, [src=x]").length')).toBe(0);
  };
  await seesAsText('challenges you');
  await player.press('Start the race');
  await seesAsText('took');
  await player.clearBoard();
  await seesAsText('was faster');
});

test('opening a challenge disturbs no saved game, and asks before replacing a race', async () => {
  const savedBoard = '#/board/still/ABBA-CDDC';
  const player = await newPlayer(savedBoard);
  await player.playPairs(1);
  const board = await player.labels();
  await player.go(challengeFrom('Ada'));
  await player.press('Start the race');
  await player.sees('Ada took');
  await player.playPairs(1);
  const race = await player.labels();

  await player.go(challengeFrom('Ben'));
  await player.press('Start the race');
  await player.sees('Discard your unfinished game?');
  await player.press('Continue the unfinished one');
  expect(await player.labels()).toEqual(race);

  await player.open(savedBoard);
  await player.press('Resume');
  expect(await player.labels()).toEqual(board);
});

test('a link too long to scan comes without a QR code', async () => {
  const emptyRows = Array(11).fill('.'.repeat(12));
  const player = await newPlayer(`#/board/still/${['AABB........', ...emptyRows].join('-')}`);
  await player.cells();
  for (let shuffles = 0; shuffles < 8; shuffles++) await player.press('Shuffle');
  await player.clearBoard();
  await player.press('Challenge');
  await player.sees('This link is too long for a QR code.');
  expect(await qrCodes(player)).toEqual([]);
  await player.open(addressOf(await offeredText(player)));
  await player.sees('Your friend challenges you');
});
