import { randomInt } from 'node:crypto';
import type { Server as HttpServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { Server } from 'socket.io';
import { type PhoneMessages, SOCKET_PATH, type ServerMessages } from '../core/room/protocol';
import type { Backend } from './backend';
import { type Trust, callerOf } from './caller';
import type { Limits } from './limits';
import type { Log } from './log';
import { networkUrls, subscriberOf } from './network';
import { Rooms } from './rooms/rooms';
import type { FanOut, Peer } from './rooms/surroundings';
import { type PhoneSocket, closeOnBacklog, closeOnFlood, relayMessages } from './socket';

const TICK_MS = 1000;

interface BetweenServers {
  review(code: string): void;
}

export interface RoomSettings extends Trust {
  readonly limits: Limits;
  readonly log: Log;
}

const secureRandom = (): number => randomInt(2 ** 47) / 2 ** 47;

/** Puts the rooms on an HTTP server's port, with Socket.IO. Gives the way to stop. */
export function serveRooms(
  http: HttpServer,
  backend: Backend,
  settings: RoomSettings,
): () => Promise<void> {
  const { limits, log } = settings;
  const io = new Server<PhoneMessages, ServerMessages, BetweenServers>(http, {
    path: `/${SOCKET_PATH}`,
    transports: ['websocket'],
    serveClient: false,
    adapter: backend.adapter,
    maxHttpBufferSize: limits.messageBytes,
    connectTimeout: limits.unseatedMs,
    pingInterval: limits.heartbeatMs,
    pingTimeout: limits.heartbeatMs,
    allowRequest(request, answer) {
      const { isAllowed } = callerOf(request, settings);
      if (!isAllowed) log.warn('Refused a page of another origin. See --allow-origin.');
      answer(isAllowed ? null : 'This origin is not allowed', isAllowed);
    },
  });
  const fanOut: FanOut = {
    entry: (code, entry) => io.to(code).emit('entry', entry),
    gesture: (code, gesture, sender) => io.to(code).except(sender.id).emit('gesture', gesture),
    review: (code) => backend.adapter && io.serverSideEmit('review', code),
  };
  const rooms = new Rooms({
    store: backend.store,
    fanOut,
    limits,
    now: Date.now,
    random: secureRandom,
    report: log.report,
  });

  function peerOf(socket: PhoneSocket): Peer {
    const { address, isLocal } = callerOf(socket.request, settings);
    const bound = http.address() as AddressInfo | null;
    return {
      id: socket.id,
      address: subscriberOf(address),
      networkUrl: isLocal && bound ? networkUrls(bound, networkInterfaces())[0] : undefined,
      async enter(code) {
        await socket.join(code);
        await backend.listening();
      },
      exit: (code) => void socket.leave(code),
      refuse: (reason) => socket.emit('refused', reason),
      // Unlike `disconnect`, this leaves the phone free to reconnect.
      close: () => socket.conn.close(),
    };
  }

  io.on('connection', (socket) => {
    const guest = rooms.connect(peerOf(socket));
    relayMessages(socket, guest, log);
    closeOnFlood(socket, limits.socketRate, log);
    closeOnBacklog(socket, limits.unreadCharacters, log);
    socket.on('disconnect', () => {
      // Or the connection could stay, beyond the reach of every limit.
      guest.peer.close();
      void rooms.disconnect(guest);
    });
  });
  io.on('review', (code) => void rooms.review(code));
  // Each phone then joins again, and so gets any entry that was stored but never sent out.
  backend.onReturn(() => {
    for (const code of rooms.codes) io.to(code).emit('refused', 'unavailable');
  });
  const ticks = setInterval(() => void rooms.tick(), TICK_MS);

  return async () => {
    clearInterval(ticks);
    io.engine.close();
    await rooms.disconnectAll();
  };
}
