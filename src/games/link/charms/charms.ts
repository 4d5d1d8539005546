import { columnOf, rowOf } from '../../../core/size';
import { type Pair, cellAt, faceOf, idOf } from '../board/board';
import { POND, SIZE, WILD } from './laws';
import type { Charm, CharmBoard, Family, Gain, Link, Rarity } from './model';
import { placesAlong, tilesBeside, zigzags } from './routes';

type Behaviour = Omit<Charm, 'family' | 'rarity' | 'amounts'>;
/** How often a link meets a charm's condition. True is once. */
type Count = (link: Link, board: CharmBoard) => number | boolean;

const charm = (family: Family, rarity: Rarity, amounts: number[], does: Behaviour): Charm => ({
  family,
  rarity,
  amounts,
  ...does,
});

const gives =
  (gain: Gain) =>
  (count: Count): Behaviour => ({
    scores: [gain, (link, board, { amount }) => Number(count(link, board)) * amount],
  });
const points = gives('points');
const multiplier = gives('multiplier');
const times = gives('times');

/** Without `grownTo`, it gives one for every `amount` that it has grown by. */
const growing = (
  gain: Gain,
  grows: NonNullable<Charm['grows']>,
  grownTo = (growth: number, amount: number): number => Math.floor(growth / amount),
): Behaviour => ({
  grows,
  grownTo,
  scores: [gain, (_, { made }, { growth, amount }) => grownTo(growth + grows(made), amount)],
});
const routesThat =
  (fits: (link: Link) => boolean) =>
  (made: readonly Link[]): number =>
    made.filter(fits).length;
const boardsWon = (_: unknown, spare?: number): number => Number(spare !== undefined);

/** Each tile of the pair that this charm gilded doubles the link. */
const DOUBLES_GOLD: Behaviour = {
  scores: [
    'times',
    ({ pair }, { tiles, gilded }, { id }) =>
      2 *
      pair.filter((at) =>
        gilded.some(({ tileId, by }) => by === id && tileId === idOf(cellAt(tiles, at))),
      ).length,
  ],
};

/** On how many of the board's sides a place lies. */
const sidesAt = (place: number): number =>
  Number(columnOf(SIZE, place) % (SIZE.width - 1) === 0) +
  Number(rowOf(SIZE, place) % (SIZE.height - 1) === 0);

const areInLine = ([a, b]: Pair): boolean =>
  columnOf(SIZE, a) === columnOf(SIZE, b) || rowOf(SIZE, a) === rowOf(SIZE, b);

/** How many routes in a row, up to this one, have each been longer than the one before. */
function climbOf({ steps }: Link, { made }: CharmBoard): number {
  const top = made.findLastIndex((link, index) => link.steps >= (made[index + 1]?.steps ?? steps));
  return made.length - 1 - top;
}

function pairInBlast({ steps, route, pair }: Link, { tiles }: CharmBoard): Pair | undefined {
  const firstOfFace = new Map<number, number>();
  for (const place of steps >= 8 ? tilesBeside(tiles, route, pair) : []) {
    const face = faceOf(cellAt(tiles, place));
    const twin = firstOfFace.get(face);
    if (twin !== undefined) return [twin, place];
    if (face !== WILD) firstOfFace.set(face, place);
  }
  return undefined;
}

function tilesToGild(link: Link, { tiles, gilded }: CharmBoard, amount: number): number[] {
  const isPlain = (place: number): boolean =>
    !gilded.some(({ tileId }) => tileId === idOf(cellAt(tiles, place)));
  const beside = link.isOutside ? [] : tilesBeside(tiles, link.route, link.pair);
  return beside.filter(isPlain).slice(0, amount);
}

/**
 * Every charm. A run keeps the rarities and amounts that it began with, so those may be tuned. The
 * ids are in saves and records: a charm that is to behave otherwise needs a new one.
 */
// prettier-ignore
export const CHARMS = {
  arrow: charm('shape', 'common', [4, 7, 10], multiplier(({ turns, steps }) => turns === 0 && steps)),
  square: charm('shape', 'common', [6, 10, 15], multiplier(({ turns }) => turns === 1)),
  streamer: charm('shape', 'common', [8, 14, 22], points(({ isOutside }) => isOutside)),
  cog: charm('shape', 'common', [3, 5, 8], points(({ turns }) => turns)),
  hearth: charm('shape', 'uncommon', [2, 2.5, 3], times(({ isOutside }) => !isOutside)),
  dizzy: charm('shape', 'uncommon', [4, 6, 8], times(({ route }) => zigzags(route))),

  tower: charm('place', 'common', [4, 7, 11], multiplier(({ pair }) => areInLine(pair))),
  brick: charm('place', 'common', [6, 10, 15], multiplier(({ pair }) => pair.filter((at) => sidesAt(at) === 2).length)),
  pearl: charm('place', 'uncommon', [6, 10, 15], points(({ pair }) => pair.filter((at) => sidesAt(at) === 0).length)),
  paws: charm('place', 'uncommon', [3, 5, 7], points(({ route }, { tiles }) => placesAlong(tiles, route).length)),

  pin: charm('length', 'common', [14, 22, 32], points(({ steps }) => steps <= 4)),
  spiral: charm('length', 'common', [3, 5, 7], multiplier(({ steps }) => steps % 2 === 1)),
  scales: charm('length', 'common', [7, 12, 18], points(({ steps }) => steps % 2 === 0)),
  thread: charm('length', 'uncommon', [2, 3, 4], times(({ steps }) => steps >= 8)),
  abacus: charm('length', 'uncommon', [2, 3, 4], times(({ steps }) => steps % 3 === 0)),
  mouse: charm('length', 'uncommon', [2, 2.5, 3], times(({ steps }, { made }) => steps < (made.at(-1)?.steps ?? 0))),
  seven: charm('length', 'rare', [4, 5, 7], times(({ steps }) => steps === 7)),
  ruler: charm('length', 'rare', [1, 2, 3], multiplier(({ steps }) => Math.max(0, steps - 7))),

  climb: charm('sequence', 'common', [3, 5, 8], multiplier(climbOf)),
  echo: charm('sequence', 'common', [3, 4, 5], times(({ face }, { made }) => face === made.at(-1)?.face)),
  drum: charm('sequence', 'common', [2.5, 3.5, 4.5], times((_, { made }) => made.length % 3 === 2)),
  sunrise: charm('sequence', 'common', [5, 9, 13], multiplier((_, { made }) => made.length < 3)),
  bouquet: charm('sequence', 'common', [6, 10, 15], points(({ face }, { made }) => made.every((link) => link.face !== face))),
  mirror: charm('sequence', 'uncommon', [2.5, 3.5, 4.5], times(({ steps }, { made }) => steps === made.at(-1)?.steps)),
  balance: charm('sequence', 'uncommon', [2, 2.5, 3], times(({ turns }, { made }) => turns !== (made.at(-1)?.turns ?? turns))),
  finale: charm('sequence', 'rare', [6, 9, 12], times(({ isFree }, { linksLeft }) => linksLeft === 1 && !isFree)),

  egg: charm('growth', 'common', [2, 3, 4], growing('points', boardsWon, (won, amount) => (won + 1) * amount)),
  candle: charm('growth', 'common', [10, 16, 24], growing('points', boardsWon, (won, amount) => Math.max(0, amount - 2 * won))),
  bamboo: charm('growth', 'uncommon', [1, 2, 3], growing('points', routesThat(({ isOutside }) => isOutside), (routes, amount) => Math.floor(routes / 2) * amount)),
  purse: charm('growth', 'uncommon', [3, 2, 1], growing('multiplier', (_, spare = 0) => spare)),
  coral: charm('growth', 'rare', [3, 2, 1], growing('multiplier', routesThat(({ isOutside }) => !isOutside))),
  crown: charm('growth', 'rare', [3, 2, 1], growing('multiplier', routesThat(({ steps }) => steps >= 9))),

  gold: charm('treat', 'common', [8, 12, 16], { ...DOUBLES_GOLD, bends: (gildedTiles) => ({ gildedTiles }) }),
  lotus: charm('treat', 'common', [2, 4, 7], {
    ...multiplier(({ route }, { tiles }) => placesAlong(tiles, route).some((at) => POND.includes(at))),
    bends: () => ({ hasPond: true }),
  }),
  joker: charm('treat', 'uncommon', [6, 8, 10], {
    bends: (wildTiles) => ({ wildTiles }),
    allows: ({ pair }, { tiles }) => pair.some((at) => faceOf(cellAt(tiles, at)) === WILD),
  }),
  encore: charm('treat', 'uncommon', [4, 6, 8], {
    bends: (amount, { links }) => ({ links: links + amount }),
    allows: ({ isFree }, { linksLeft }, { amount }) => !isFree && linksLeft <= amount,
  }),
  sandal: charm('treat', 'uncommon', [4, 6, 8], { bends: (freeLinks) => ({ freeLinks }), allows: ({ isFree }) => isFree }),
  chime: charm('treat', 'uncommon', [9, 15, 24], { ...points(({ isOutside }) => !isOutside), bends: () => ({ rule: 'split-x' }) }),
  shield: charm('treat', 'uncommon', [2, 3, 4], { ...times((_, { isGuarded }) => isGuarded), bends: () => ({ liftsGuardian: true }) }),
  wand: charm('treat', 'rare', [3, 5, 8], { ...DOUBLES_GOLD, gilds: tilesToGild }),
  serpent: charm('treat', 'rare', [4, 7, 10], { bends: (windingRoutes) => ({ windingRoutes }), allows: ({ turns }) => turns === 3 }),
  firecracker: charm('treat', 'rare', [14, 24, 36], { ...points((link, board) => pairInBlast(link, board) !== undefined), clears: pairInBlast }),
} satisfies Record<string, Charm>;

export type CharmId = keyof typeof CHARMS;

export const CHARM_IDS = Object.keys(CHARMS) as CharmId[];

export const isCharmId = (id: string): id is CharmId => Object.hasOwn(CHARMS, id);
