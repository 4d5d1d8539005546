import { randomBytes } from 'node:crypto';
import { type Socket, io } from 'socket.io-client';
import { expect, onTestFinished } from 'vitest';
import type { Entry, Gesture, Reason } from '../../../src/core/room/protocol';
import { RULES, told } from '../../support/hall';

/** The least that a phone does, over the real client: it keeps the log, and sends until stored. */
export class Phone {
  readonly socket: Socket;
  readonly log: Entry[] = [];
  readonly gestures: Gesture[] = [];
  readonly refusals: Reason[] = [];
  token = randomBytes(16).toString('hex');
  visit = 1;
  code?: string;
  private seat?: number;
  private readonly bodies: string[] = [];
  private readonly needs: (() => boolean)[] = [];
  private retry?: NodeJS.Timeout;

  constructor({ url }: { url: string }, options = {}) {
    const quickly = { reconnectionDelay: 50, reconnectionDelayMax: 200 };
    this.socket = io(url, { transports: ['websocket'], forceNew: true, ...quickly, ...options });
    this.socket.io.on('reconnect', () => this.joinSoon());
    this.socket.on('entry', (entry) => this.take(entry));
    this.socket.on('gesture', (gesture) => this.gestures.push(gesture));
    this.socket.on('refused', (reason) => this.refused(reason));
    onTestFinished(() => {
      clearTimeout(this.retry);
      this.socket.close();
    });
  }

  get told(): string[] {
    return this.log.map(told);
  }

  create() {
    return this.socket.emitWithAck('create', { token: this.token, rules: RULES });
  }

  async join(code = this.code) {
    this.code = code;
    const { token, visit } = this;
    const request = { code, token, visit, rules: RULES, after: this.log.length };
    const reply = await this.socket.emitWithAck('join', request);
    if (reply.refused) {
      this.refused(reply.refused);
      return reply;
    }
    this.seat = reply.seat;
    for (const entry of reply.entries) this.take(entry);
    const stored = this.log.filter(({ seat, id }) => seat === this.seat && id).length;
    for (let id = stored + 1; id <= this.bodies.length; id++) this.send(id);
    return reply;
  }

  add(...bodies: string[]): void {
    for (const body of bodies) this.send(this.bodies.push(body));
  }

  async sees(entry: string): Promise<void> {
    await expect.poll(() => this.told).toContain(entry);
  }

  async hears(reason: Reason): Promise<void> {
    await expect.poll(() => this.refusals).toContain(reason);
  }

  private send(id: number): void {
    if (this.socket.connected) this.socket.emit('add', { id, body: this.bodies[id - 1] });
  }

  private take(entry: Entry): void {
    if (entry.n === this.log.length + 1) this.log.push(entry);
    // The answer to a join may be about to fill the gap.
    else if (entry.n > this.log.length) this.joinSoon(() => entry.n > this.log.length);
  }

  private refused(reason: Reason): void {
    this.refusals.push(reason);
    if (['unavailable', 'out-of-order', 'not-seated'].includes(reason)) this.joinSoon();
  }

  private joinSoon(isNeeded = () => true): void {
    if (!this.code) return;
    this.needs.push(isNeeded);
    this.retry ??= setTimeout(() => {
      this.retry = undefined;
      if (!this.needs.splice(0).some((holds) => holds())) return;
      // The socket was lost before the answer, and reconnecting joins again.
      this.join().catch(() => {});
    }, 50);
  }
}

/** A new room, with one phone at each of the addresses. */
export async function gather(places: { url: string }[], options = {}): Promise<Phone[]> {
  const phones = places.map((place) => new Phone(place, options));
  const { code } = await phones[0].create();
  for (const [seat, phone] of phones.entries()) {
    expect(await phone.join(code)).toMatchObject({ seat });
  }
  return phones;
}

/** Each phone adds an entry, and all end with one and the same log. */
export async function expectPlay(phones: Phone[]): Promise<void> {
  const bodies = phones.map(() => randomBytes(4).toString('hex'));
  phones.forEach((phone, index) => phone.add(bodies[index]));
  for (const phone of phones) {
    await expect
      .poll(() => phone.log.map(({ body }) => body))
      .toEqual(expect.arrayContaining(bodies));
  }
  await expect.poll(() => new Set(phones.map(({ log }) => JSON.stringify(log))).size).toBe(1);
}
