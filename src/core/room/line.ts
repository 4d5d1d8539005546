import * as v from 'valibot';
import { type Schema, shortText, wholeNumber } from '../schemas';
import type { Signal } from '../signal';
import { isCode } from './code';
import {
  type CreateRequest,
  type Entry,
  FINAL_REASONS,
  type Gesture,
  type JoinRequest,
  type Joined,
  LONGEST_BODY,
  type Order,
  PASSING_REASONS,
  type Reason,
  type Refused,
  SEAT_EVENTS,
  type Sent,
} from './protocol';

/** A phone's socket to the room server. It opens again by itself, and queues nothing meanwhile. */
export interface Line {
  readonly isOpen: boolean;
  readonly opened: Signal;
  /** It has closed, or has failed to open. */
  readonly lost: Signal;
  readonly entries: Signal<Entry>;
  readonly gestures: Signal<Gesture>;
  readonly refusals: Signal<Reason>;
  /** Each request gives undefined if no answer that makes sense comes in time. */
  create(request: CreateRequest): Promise<{ code: string } | Refused | undefined>;
  join(request: JoinRequest, patienceMs: number): Promise<Joined | Refused | undefined>;
  order(order: Order): Promise<Partial<Refused> | undefined>;
  add(sent: Sent): void;
  gesture(body: string): void;
  /** Drops a socket that has gone silent, and opens another. */
  reopen(): void;
  close(): void;
}

const stamp = { n: wholeNumber(1), at: wholeNumber(), seat: wholeNumber() };

export const entrySchema: Schema<Entry> = v.union([
  v.object({ ...stamp, id: wholeNumber(1), body: shortText(LONGEST_BODY.entry) }),
  v.object({ ...stamp, event: v.picklist(SEAT_EVENTS) }),
]);

export const gestureSchema: Schema<Gesture> = v.object({
  seat: wholeNumber(),
  body: shortText(LONGEST_BODY.gesture),
});

export const reasonSchema: Schema<Reason> = v.picklist([...FINAL_REASONS, ...PASSING_REASONS]);

export const codeSchema = v.pipe(v.string(), v.check(isCode));

const refusedSchema = v.object({ refused: reasonSchema });

export const REPLY_SCHEMAS = {
  create: v.union([refusedSchema, v.object({ code: codeSchema })]),
  join: v.union([
    refusedSchema,
    v.object({
      seat: wholeNumber(),
      entries: v.array(entrySchema),
      now: v.number(),
      networkUrl: v.optional(v.pipe(shortText(200), v.regex(/^https?:\/\//))),
    }),
  ]),
  order: v.partial(refusedSchema),
};
