import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cleanBoardVariant } from '../../../src/modes/board/clean-variant';
import { readBoardAddress } from '../../../src/modes/board/rules';
import { cleanAddress } from '../../../src/ui/shell/clean-address';
import { CRAFTED } from '../../support/chat';

const MODES = [{ id: 'daily' }, { id: 'board', cleanVariant: cleanBoardVariant }];
const clean = (address) => cleanAddress(address, MODES, [{ pattern: /^settings$/ }]);

const ADDRESSES = [
  '#/',
  '#/daily',
  '#/journey/37',
  '#/setup/free',
  '#/board/down-left/ABbA-CDDC',
  '#/board/still/A...-*BB*-A..*',
  '#/board/still/AA..-BB..',
  '#/board/up/A~0B0-A9B~9',
  '#/board/left/_A=A++-(7)B(12)0B_0',
  '#/board/still/=AA-++',
];
const TAILS = [
  ...['', '?fbclid=1', '?A=1', '&utm_source=chat', '&amp;utm_medium=x', '#top', '#/classic', '/'],
  ...['/?x=1', '.', '...', '…', ',', '!', '?', ').', ']', '>', '"', "'", '**', '_', ';', '`'],
  ...['。', '，快来玩', '）', '」', '”', '！', ' 快来玩', ' ', '\n', '\u200b', '\u00a0', ' 👍'],
  ...['』です', '»', '\u00a0»', '\u202f!', '“', ' Сыграем?', ' chơi đi'],
  ...[' try this', '. Have fun', ', 2 tries', '](https://example.org/)'],
];
const fullWidth = (sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0);
const WAYS = [
  (address) => address,
  (address) => address.replace('#/', '#!/'),
  (address) => address.replace(/#\/(?=[a-z])/, '#'),
  (address) => address.replaceAll('/', '//'),
  (address) => address.replace('#/', '#/#/'),
  (address) => address.replace(/(?<=^#\/|board\/|setup\/)[a-z]/g, (first) => first.toUpperCase()),
  (address) => address.replaceAll('-', '–').replace('...', '…'),
  (address) => address.replaceAll('-', '—'),
  (address) => address.replace(/[*.-]/g, '\\$&'),
  (address) => `#${address.slice(1).replace(/[!-~]/g, fullWidth)}`,
  (address) => Array.from(address).join('\u200b'),
];
/** As the browser reports it, and after one and two redirects. */
const ENCODINGS = [
  (address) => encodeURI(address),
  (address) => encodeURIComponent(address),
  (address) => `#${encodeURIComponent(encodeURIComponent(address.slice(1)))}`,
];

describe('an address as it arrives', () => {
  it.each(ADDRESSES)('becomes %s again, whatever was done to it', async (address) => {
    const wrong = [];
    for (const way of WAYS) {
      for (const tail of TAILS) {
        // After the menu's address, another one is the only one that names anything.
        if (address === '#/' && tail === '#/classic') continue;
        for (const encode of ENCODINGS) {
          const cleaned = await clean(encode(way(address) + tail));
          if (cleaned !== address) wrong.push([way(address) + tail, cleaned]);
        }
      }
    }
    expect(wrong).toEqual([]);
  });

  it.each([
    ['#/journey/007', '#/journey/7'],
    ['#/journey/ 37', '#/journey/37'],
    ['#/DAILY快来玩', '#/daily'],
    ['#/daily?x=%E0%A4%A', '#/daily'],
    ['#/%64aily%20100%', '#/daily'],
    ['#/ Daily', '#/daily'],
    ['#/ thanks', '#/'],
    ['#/"daily"', '#/daily'],
    ['#\\journey\\3', '#/journey/3'],
    ['#/board/?x=1', '#/board'],
    ['#_=_', '#/'],
    ['#xtor=RSS-1', '#/'],
    ['#?utm_source=x#/daily', '#/daily'],
    ['#/board/DOWN LEFT/ABBA - CDDC', '#/board/down-left/ABBA-CDDC'],
    ['#/board/still/ABBA CDDC', '#/board/still/ABBA-CDDC'],
    ['#/board/still/ABBA-CD DC have fun', '#/board/still/ABBA-CDDC'],
    ['#/board/still/ABBA 6666', '#/board/still/ABBA'],
    ['#/board/still/AB~1 1BA', '#/board/still/AB~1-1BA'],
    ['#/board/still/A〜0A0', '#/board/still/A~0A0'],
    ['#/board/still/A =A -_BBCC', '#/board/still/A+=A+-_BBCC'],
    ['#/board/still/=A%20%20A', '#/board/still/=A++A'],
    ['#/board/still/（７）A\\_A', '#/board/still/(7)A_A'],
    ['#/board/still/ABBA~lol', '#/board/still/ABBA'],
    ['#/board/still/ABBA haha', '#/board/still/ABBA'],
    ['#/board/still/ABBA.?x=1', '#/board/still/ABBA.'],
    ['#/board/still/ABBA。', '#/board/still/ABBA'],
    ['#/board/still/AA-。。', '#/board/still/AA-..'],
  ])('%s means %s', async (arrived, meant) => {
    expect(await clean(arrived)).toBe(meant);
  });

  it.each(['#/dayly', '#/每日', '#/journey/3.5', '#/journey/-1', '#/journey/1e2', '#/journey/0'])(
    'stays %s, so that a message can quote it',
    async (address) => {
      expect(await clean(`${address}?fbclid=1`)).toBe(address);
    },
  );

  it.each([
    ['still/ABBA-CD…', 'odd-face'],
    ['still/ABBA-CD?x=1', 'cut'],
    ['still/ABBA-', 'cut'],
    ['still/AA.-BB.-.', 'cut'],
    ['still/AB-AA.', 'odd-face'],
    ['still/AA,BB', 'unknown-character'],
    ['still/AA.B-CC.D', 'odd-face'],
    ['still/AA(7)', 'bad-mark'],
    ['still/=AA', 'no-keys'],
    ['Down/?x=1', 'no-board'],
    ['down', 'no-board'],
    ['ABBA-CDDC).', 'no-rule'],
  ])('makes no board of %s, whose fault is %s', (variant, fault) => {
    expect(readBoardAddress(cleanBoardVariant(variant))).toMatchObject({ fault });
  });

  it('is cleaned without an error, whatever it holds', async () => {
    const property = async (start, rest) => (await clean(start + rest)).startsWith('#/');
    const start = fc.constantFrom('#', '#/journey/', '#/board/', '#/board/up/');
    await fc.assert(fc.asyncProperty(start, fc.string({ unit: 'binary' }), property));
  });

  it.each(CRAFTED)('is not held up by an address full of %j', async (piece) => {
    const start = performance.now();
    for (const head of ['#/', '#/ x', '#/board/up/'])
      await clean(`${head}${piece.repeat(99_000)}x`);
    expect(performance.now() - start).toBeLessThan(2000);
  });
});

it.each([
  ['#/journey 12', '#/journey/12'],
  ['#/Journey-012.', '#/journey/12'],
  ['#/journey12', '#/journey/12'],
  ['#/daily 2', '#/daily'],
  ['#/daily=', '#/daily'],
  ['#/daily+try+this', '#/daily'],
  ['#/daily,2 min', '#/daily'],
  ['#/menu', '#/'],
])('%s, as it was typed or forwarded, is %s', async (arrived, meant) => {
  const modes = [...MODES, { id: 'journey', hasVariant: () => true }];
  expect(await cleanAddress(arrived, modes, [])).toBe(meant);
});

it.each(['มาเล่นกัน', '에서', 'で遊ぼう'])(
  'drops %s, which is written with no space before it',
  async (words) => {
    for (const address of ['#/daily', '#/journey/37', '#/board/down-left/ABbA-CDDC']) {
      expect(await clean(address + words)).toBe(address);
    }
  },
);
