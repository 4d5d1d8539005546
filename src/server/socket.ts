import type { Socket } from 'socket.io';
import type { PhoneMessages, Reason, Refused, ServerMessages } from '../core/room/protocol';
import type { Rate } from './limits';
import type { Log } from './log';
import { freshAllowance, spend } from './rooms/allowance';
import type { Guest } from './rooms/guest';

export type PhoneSocket = Socket<PhoneMessages, ServerMessages>;

const MESSAGES = ['add', 'gesture', 'join', 'create', 'order'] satisfies (keyof PhoneMessages)[];

/** The refusals that tell an operator that a limit may be too low. */
const LOGGED: readonly Reason[] = [
  'too-fast',
  'log-full',
  'too-many-guesses',
  'too-many-rooms',
  'server-full',
];

const isCallback = (value: unknown): value is (reply: object) => void =>
  typeof value === 'function';

/** Hands a socket's messages to its guest. Nothing about them can be taken on trust. */
export function relayMessages(socket: PhoneSocket, guest: Guest, log: Log): void {
  socket.onAny((name: unknown, ...values: unknown[]) => {
    const callback = values.at(-1);
    const answer = (reply: object): void => {
      const { refused } = reply as Partial<Refused>;
      if (refused && LOGGED.includes(refused)) log.warn(`Refused a phone: ${refused}`);
      if (isCallback(callback)) callback(reply);
      else if (refused) socket.emit('refused', refused);
    };
    const message = MESSAGES.find((each) => each === name);
    if (message) void guest[message](values[0]).then(answer);
    else answer({ refused: 'malformed' });
  });
}

/** Counts every packet, also those that never become a message. */
export function closeOnFlood(socket: PhoneSocket, rate: Rate, log: Log): void {
  const allowance = freshAllowance();
  socket.conn.on('packet', () => {
    if (spend(allowance, rate, Date.now())) return;
    log.warn('Closed a socket that flooded');
    socket.emit('refused', 'too-fast');
    socket.conn.close();
  });
}

/** What a socket asks for and never reads would pile up in the server's memory. */
export function closeOnBacklog({ conn }: PhoneSocket, mostCharacters: number, log: Log): void {
  let waiting = 0;
  conn.on('flush', () => (waiting = 0));
  conn.on('packetCreate', ({ data = '' }: { data?: string }) => {
    if (waiting > mostCharacters) {
      log.warn('Closed a socket that did not read');
      conn.close(true);
    }
    waiting += data.length;
  });
}
