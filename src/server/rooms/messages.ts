import * as v from 'valibot';
import { CODE_LENGTH } from '../../core/room/code';
import {
  type CreateRequest,
  type JoinRequest,
  LONGEST_BODY,
  type Order,
  type Sent,
} from '../../core/room/protocol';
import { type Schema, shortText, wholeNumber } from '../../core/schemas';

const identity = { token: v.pipe(v.string(), v.regex(/^[\da-f]{32}$/i)), rules: wholeNumber() };

export const createSchema: Schema<CreateRequest> = v.object(identity);

export const joinSchema: Schema<JoinRequest> = v.object({
  ...identity,
  code: shortText(CODE_LENGTH),
  visit: wholeNumber(),
  after: wholeNumber(),
});

export const sentSchema: Schema<Sent> = v.object({
  id: wholeNumber(1),
  body: shortText(LONGEST_BODY.entry),
});

export const gestureSchema: Schema<string> = shortText(LONGEST_BODY.gesture);

export const orderSchema: Schema<Order> = v.variant('type', [
  v.object({ type: v.literal('leave') }),
  v.object({ type: v.literal('lock'), isLocked: v.boolean() }),
  v.object({ type: v.literal('remove'), seat: wholeNumber() }),
]);
