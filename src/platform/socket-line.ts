import { type Socket, io } from 'socket.io-client';
import {
  type Line,
  REPLY_SCHEMAS,
  entrySchema,
  gestureSchema,
  reasonSchema,
} from '../core/room/line';
import type {
  CreateRequest,
  Entry,
  Gesture,
  JoinRequest,
  Order,
  Reason,
  Sent,
  ServerMessages,
} from '../core/room/protocol';
import { type Schema, checked } from '../core/schemas';
import { Signal } from '../core/signal';

/** The longest wait between two tries. */
const RETRY_MS = 700;
const PATIENCE_MS = 6000;

/** A line over Socket.IO. What the server sends is checked like any other input. */
export class SocketLine implements Line {
  readonly opened = new Signal();
  readonly lost = new Signal();
  readonly entries = new Signal<Entry>();
  readonly gestures = new Signal<Gesture>();
  readonly refusals = new Signal<Reason>();
  private readonly socket: Socket;
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor({ origin, pathname }: URL) {
    this.socket = io(origin, {
      path: pathname,
      transports: ['websocket'],
      forceNew: true,
      timeout: PATIENCE_MS,
      reconnectionDelay: RETRY_MS / 4,
      reconnectionDelayMax: RETRY_MS,
    });
    this.socket.on('connect', () => this.opened.emit());
    this.socket.on('connect_error', () => this.onLost());
    this.socket.on('disconnect', () => this.onLost());
    this.pass('entry', entrySchema, this.entries);
    this.pass('gesture', gestureSchema, this.gestures);
    this.pass('refused', reasonSchema, this.refusals);
  }

  get isOpen(): boolean {
    return this.socket.connected;
  }

  create(request: CreateRequest): ReturnType<Line['create']> {
    return this.ask('create', request, REPLY_SCHEMAS.create);
  }

  join(request: JoinRequest, patienceMs: number): ReturnType<Line['join']> {
    return this.ask('join', request, REPLY_SCHEMAS.join, patienceMs);
  }

  order(order: Order): ReturnType<Line['order']> {
    return this.ask('order', order, REPLY_SCHEMAS.order);
  }

  add(sent: Sent): void {
    if (this.isOpen) this.socket.emit('add', sent);
  }

  gesture(body: string): void {
    if (this.isOpen) this.socket.emit('gesture', body);
  }

  reopen(): void {
    this.close();
    this.socket.connect();
  }

  close(): void {
    this.socket.disconnect();
    clearTimeout(this.retry);
  }

  private onLost(): void {
    // Socket.IO gives up by itself when it is the server that has closed the socket.
    if (!this.socket.active) this.retry = setTimeout(() => this.socket.connect(), RETRY_MS);
    this.lost.emit();
  }

  private pass<Value>(name: keyof ServerMessages, schema: Schema<Value>, to: Signal<Value>): void {
    this.socket.on(name, (data: unknown) => {
      const value = checked(schema, data);
      if (value !== undefined) to.emit(value);
    });
  }

  private async ask<Reply>(
    name: keyof typeof REPLY_SCHEMAS,
    request: unknown,
    schema: Schema<Reply>,
    patienceMs = PATIENCE_MS,
  ): Promise<Reply | undefined> {
    const asking: Promise<unknown> = this.socket.timeout(patienceMs).emitWithAck(name, request);
    return checked(schema, await asking.catch(() => undefined));
  }
}
