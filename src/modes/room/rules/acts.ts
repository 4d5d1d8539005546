// The bodies of a room's entries.

import * as v from 'valibot';
import { MAX_NAME_LENGTH } from '../../../core/names';
import { playTimeSchema } from '../../../core/run';
import { listOf, shortText, wholeNumber } from '../../../core/schemas';
import { LINK_SETUP_ENTRIES, pairSchema } from '../../../games/link/play/state';
import { ownMoveSchema, seedSchema } from '../../../games/link/race/game';
import { HEAD_STARTS } from '../../../games/link/race/head-start';
import { GAMES, choicesSchema } from './choices';
import { animalSchema } from './seats';

/** Plain tiles on at most 8 × 14 cells, which any phone can shuffle at once. */
const PLAIN_BOARD = /^[A-Z\d.]{1,8}(-[A-Z\d.]{1,8}){0,13}$/;

const setupSchema = v.object({
  board: v.pipe(v.string(), v.regex(PLAIN_BOARD), LINK_SETUP_ENTRIES.board),
  rule: LINK_SETUP_ENTRIES.rule,
  pictures: LINK_SETUP_ENTRIES.pictures,
  proof: listOf(pairSchema, 56),
  seed: seedSchema,
  hasProps: v.boolean(),
});

/** Names the round that it was meant for, so that a late or doubled one does nothing. */
const round = wholeNumber(1);

export const actSchema = v.variant('type', [
  v.object({
    type: v.literal('look'),
    name: shortText(MAX_NAME_LENGTH),
    animal: v.optional(animalSchema),
  }),
  v.object({
    type: v.literal('head-start'),
    seat: wholeNumber(),
    headStart: v.picklist(['none', ...HEAD_STARTS]),
  }),
  v.object({ type: v.literal('choose'), choices: choicesSchema }),
  v.object({ type: v.literal('start'), round, game: v.picklist(GAMES), setup: setupSchema }),
  v.object({ type: v.literal('end'), round }),
  v.object({
    type: v.literal('move'),
    round,
    /** When it was made, in the round's time as the sender had it. */
    at: playTimeSchema,
    move: v.pipe(
      ownMoveSchema,
      v.check((move) => move.type !== 'shuffle' || PLAIN_BOARD.test(move.board)),
    ),
  }),
]);

export type Act = v.InferOutput<typeof actSchema>;
export type ActOf<Type extends Act['type']> = Extract<Act, { type: Type }>;
export type RoundSetup = v.InferOutput<typeof setupSchema>;
