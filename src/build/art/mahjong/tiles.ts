import { itemAt } from '../../../core/lists.ts';
import { FLOWERS, FLOWER_SIGN, SEASONS, SEASON_SIGN } from './bonus-tiles.ts';
import { glyph } from './glyphs.ts';
import { INK, stroke } from './ink.ts';
import { BAMBOO, CHARACTERS, DOTS } from './suits.ts';

type Suit = 'dots' | 'bamboo' | 'characters';

export interface Tile {
  readonly id: string;
  /** Flowers and seasons have four. */
  readonly drawings: readonly string[];
  /** What stands in the corner. A dragon needs nothing. */
  readonly index?: string;
  readonly tint: string;
}

const indexOf = (character: string, colour: string): string =>
  glyph(character, [0, 0], [32, 30], colour);

const SUITS: Record<Suit, readonly [drawings: readonly string[], ink: string, tint: string]> = {
  dots: [DOTS, INK.blue, '#dfeafb'],
  bamboo: [BAMBOO, INK.green, '#dff3dc'],
  characters: [CHARACTERS, INK.red, '#fce6dc'],
};
const HONOUR_TINT = '#f1e9d2';

function suited(suit: Suit, numbers: readonly number[]): Tile[] {
  const [drawings, ink, tint] = SUITS[suit];
  return numbers.map((number) => ({
    id: `${suit}-${number}`,
    drawings: [itemAt(drawings, number - 1)],
    index: indexOf(String(number), ink),
    tint,
  }));
}

const honour = (id: string, drawing: string): Tile => ({
  id,
  drawings: [drawing],
  tint: HONOUR_TINT,
});

const wind = (id: string, character: string): Tile => ({
  ...honour(id, glyph(character, [0, 7], [68, 70], INK.black)),
  index: indexOf(id.charAt(0).toUpperCase(), INK.black),
});

const FLOWER: Tile = {
  id: 'flower',
  drawings: FLOWERS,
  index: FLOWER_SIGN,
  tint: '#ffe1ee',
};

const SEASON: Tile = {
  id: 'season',
  drawings: SEASONS,
  index: SEASON_SIGN,
  tint: '#d5f3f2',
};

/** In the order of the faces. Small boards in other games use the first, so those differ most. */
export const TILES: readonly Tile[] = [
  honour('red', glyph('中', [0, 0], [76, 84], INK.red)),
  ...suited('dots', [1]),
  ...suited('bamboo', [2]),
  FLOWER,
  wind('east', '東'),
  honour(
    'white',
    stroke('M-28-37h56v74h-56z', 7, INK.blue) + stroke('M-18-27h36v54h-36z', 2.5, INK.blue),
  ),
  ...suited('characters', [1]),
  SEASON,
  honour('green', glyph('發', [0, 0], [82, 84], INK.green)),
  ...suited('dots', [4]),
  ...suited('bamboo', [1, 8]),
  ...suited('dots', [9, 3]),
  wind('north', '北'),
  ...suited('bamboo', [6]),
  ...suited('characters', [5]),
  ...suited('dots', [2]),
  wind('west', '西'),
  ...suited('bamboo', [3, 5]),
  ...suited('characters', [8, 3]),
  ...suited('dots', [6, 5]),
  wind('south', '南'),
  ...suited('bamboo', [9, 4, 7]),
  ...suited('dots', [8, 7]),
  ...suited('characters', [4, 7, 2, 9, 6]),
];
