import type { Language } from '../../../locales/languages.ts';

export type Suit = 'dots' | 'bamboo' | 'characters';
export type Honour = 'east' | 'south' | 'west' | 'north' | 'red' | 'green' | 'white';

interface TileNames extends Record<Honour | 'flower' | 'season', string> {
  readonly numbers: readonly string[];
  readonly suits: Record<Suit, (number: string) => string>;
}

export const CHINESE_NUMBERS = ['一', '二', '三', '四', '五', '六', '七', '八', '九'];

export const TILE_NAMES: Record<Language, TileNames> = {
  en: {
    numbers: ['One', 'Two', 'Three', 'Four', 'Five', 'Six', 'Seven', 'Eight', 'Nine'],
    suits: {
      dots: (number) => `${number} of dots`,
      bamboo: (number) => `${number} of bamboo`,
      characters: (number) => `${number} of characters`,
    },
    east: 'East wind',
    south: 'South wind',
    west: 'West wind',
    north: 'North wind',
    red: 'Red dragon',
    green: 'Green dragon',
    white: 'White dragon',
    flower: 'Flower',
    season: 'Season',
  },
  'zh-Hans': {
    numbers: CHINESE_NUMBERS,
    suits: {
      dots: (number) => `${number}筒`,
      bamboo: (number) => `${number}条`,
      characters: (number) => `${number}万`,
    },
    east: '东风',
    south: '南风',
    west: '西风',
    north: '北风',
    red: '红中',
    green: '发财',
    white: '白板',
    flower: '花牌',
    season: '四季牌',
  },
  'zh-Hant': {
    numbers: CHINESE_NUMBERS,
    suits: {
      dots: (number) => `${number}筒`,
      bamboo: (number) => `${number}條`,
      characters: (number) => `${number}萬`,
    },
    east: '東風',
    south: '南風',
    west: '西風',
    north: '北風',
    red: '紅中',
    green: '青發',
    white: '白板',
    flower: '花牌',
    season: '四季牌',
  },
};
