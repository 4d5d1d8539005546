import { createHash } from 'node:crypto';
import type { Joined, Reason, Refused } from '../../core/room/protocol';
import { type Schema, checked } from '../../core/schemas';
import { freshAllowance, spend } from './allowance';
import { createSchema, gestureSchema, joinSchema, orderSchema, sentSchema } from './messages';
import type { Registry } from './registry';
import type { Room } from './room';
import type { Claim, Seat } from './state';
import type { Peer, Surroundings } from './surroundings';

/** Where a socket believes that it sits. The store has the last word. */
export interface Place extends Claim {
  readonly code: string;
  readonly seat: number;
}

type Reply = Partial<Refused>;

const sha256 = (token: string): string => createHash('sha256').update(token).digest('base64url');

/** Serves one socket's messages, in the order that they came. No method rejects. */
export class Guest {
  place?: Place;
  /** When its seat was last vouched for. Without a seat, since when it has had none. */
  seenAt: number;
  private readonly openedAt: number;
  private readonly gestures = freshAllowance();
  private lastTurn: Promise<unknown> = Promise.resolve();

  constructor(
    readonly peer: Peer,
    private readonly registry: Registry,
    private readonly around: Surroundings,
  ) {
    this.seenAt = this.openedAt = around.now();
  }

  create(message: unknown): Promise<{ code: string } | Refused> {
    return this.serve(createSchema, message, ({ token, rules }) =>
      this.registry.create(sha256(token), rules, this.peer.address),
    );
  }

  join(message: unknown): Promise<Joined | Refused> {
    const { peer, around, openedAt } = this;
    return this.serve(joinSchema, message, async (request) => {
      const { code, after } = request;
      const claim = { token: sha256(request.token), socket: peer.id, openedAt };
      if (this.place?.code !== code || this.place.token !== claim.token) await this.release();
      const seat = await this.registry.join(claim, request, peer.address);
      if (typeof seat === 'string') return { refused: seat };

      if (!this.place) this.seenAt = around.now();
      this.place = { ...claim, code, seat };
      // In this order, an entry may come twice but cannot be missed.
      await peer.enter(code);
      const entries = await around.store.entriesAfter(code, after);
      return { seat, entries, now: around.now(), networkUrl: peer.networkUrl };
    });
  }

  add(message: unknown): Promise<Reply> {
    return this.serve(sentSchema, message, (sent) =>
      this.act(this.place, (room, seat) => room.add(seat, sent, this.registry.share)),
    );
  }

  gesture(message: unknown): Promise<Reply> {
    const { fanOut, limits, now } = this.around;
    return this.serve(gestureSchema, message, (body): Reply => {
      if (!this.place) return { refused: 'not-seated' };
      if (!spend(this.gestures, limits.gestureRate, now())) return { refused: 'too-fast' };
      fanOut.gesture(this.place.code, { seat: this.place.seat, body }, this.peer);
      return {};
    });
  }

  order(message: unknown): Promise<Reply> {
    return this.serve(orderSchema, message, (order) => {
      const place = order.type === 'leave' ? this.standUp() : this.place;
      return this.act(place, (room, seat) => room.obey(seat, order));
    });
  }

  /** The socket is gone. If the store misses this, the seat's lease runs out instead. */
  close(): Promise<Reply> {
    return this.inTurn(() => this.release());
  }

  /** Gives up the place on this server, and returns it. */
  standUp(): Place | undefined {
    const { place } = this;
    if (!place) return undefined;
    this.place = undefined;
    this.seenAt = this.around.now();
    this.peer.exit(place.code);
    return place;
  }

  private release(): Promise<Reply> {
    return this.act(this.standUp(), (room, seat) => room.release(seat));
  }

  private async act(
    place: Place | undefined,
    decide: (room: Room, seat: Seat) => Reason | undefined,
  ): Promise<Reply> {
    if (!place) return { refused: 'not-seated' };
    const refused = await this.registry.change(place.code, (room) =>
      room.asHolder(place, (seat) => decide(room, seat)),
    );
    return refused ? { refused } : {};
  }

  private serve<Message, Answer>(
    schema: Schema<Message>,
    data: unknown,
    answer: (message: Message) => Answer | Promise<Answer>,
  ): Promise<Answer | Refused> {
    const message = checked(schema, data);
    if (message === undefined) return Promise.resolve({ refused: 'malformed' });
    return this.inTurn(() => answer(message));
  }

  private inTurn<Answer>(work: () => Answer | Promise<Answer>): Promise<Answer | Refused> {
    const turn = this.lastTurn.then(work).catch((error: unknown): Refused => {
      this.around.report(error);
      return { refused: 'unavailable' };
    });
    // Not the turn itself, which would keep a whole log in memory as its answer.
    this.lastTurn = turn.then(() => undefined);
    return turn;
  }
}
