import * as v from 'valibot';
import { eachOrDefault } from '../../../core/schemas';
import { DIFFICULTIES, type Difficulty } from '../../../games/link/deal/difficulties';

export const MAHJONG_SIZES = ['6x12', '8x14', '9x16'] as const;

export interface MahjongOptions {
  readonly size: (typeof MAHJONG_SIZES)[number];
  readonly hasGravity: boolean;
  readonly difficulty: Difficulty;
}

export const OPTION_ENTRIES = {
  size: v.picklist(MAHJONG_SIZES),
  hasGravity: v.boolean(),
  difficulty: v.picklist(DIFFICULTIES),
};

export const mahjongOptionsIn = eachOrDefault<MahjongOptions>(OPTION_ENTRIES, {
  size: '9x16',
  hasGravity: false,
  difficulty: 'normal',
});

/** Each choice of options has a top ten, and another for the games that had help. */
export function categoryOf(options: MahjongOptions, isHelped: boolean): string {
  const { size, hasGravity, difficulty } = options;
  const parts = ['mahjong', size, difficulty, hasGravity && 'gravity', isHelped && 'helped'];
  return parts.filter(Boolean).join('/');
}
