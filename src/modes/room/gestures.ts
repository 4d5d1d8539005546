import * as v from 'valibot';
import { wholeNumber } from '../../core/schemas';
import { REACTIONS } from '../../ui/play/race/reactions';

export const gestureSchema = v.variant('type', [
  v.object({ type: v.literal('react'), reaction: v.picklist(REACTIONS) }),
  v.object({ type: v.literal('choose'), place: v.optional(wholeNumber()) }),
  v.object({ type: v.literal('point'), place: wholeNumber() }),
]);

/** What a player shows the others, and the log does not keep. */
export type Gesture = v.InferOutput<typeof gestureSchema>;

export type SeatGesture = Gesture & { readonly seat: number };
