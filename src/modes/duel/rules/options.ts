import * as v from 'valibot';
import { eachOrDefault } from '../../../core/schemas';
import { HEAD_STARTS, type HeadStart } from '../../../games/link/race/head-start';

export const PLAYERS = [0, 1] as const;

export type Player = (typeof PLAYERS)[number];

export const DUEL_SIZES = ['4x4', '6x4', '6x6', '8x6'] as const;
export const FAVOURED = ['nobody', ...PLAYERS] as const;

export interface DuelOptions {
  readonly size: (typeof DUEL_SIZES)[number];
  readonly hasProps: boolean;
  /** Who gets the head start. */
  readonly favoured: (typeof FAVOURED)[number];
  readonly headStart: HeadStart;
}

export const OPTION_ENTRIES = {
  size: v.picklist(DUEL_SIZES),
  hasProps: v.boolean(),
  favoured: v.picklist(FAVOURED),
  headStart: v.picklist(HEAD_STARTS),
};

/** The defaults are also those of a duel of the first release, which had no choices. */
export const duelOptionsIn = eachOrDefault<DuelOptions>(OPTION_ENTRIES, {
  size: '6x6',
  hasProps: false,
  favoured: 'nobody',
  headStart: 'small',
});
