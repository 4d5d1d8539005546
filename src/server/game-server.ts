import { type Server, createServer } from 'node:http';
import type { Socket } from 'node:net';
import { memoryBackend } from './backend';
import { withHealth } from './health';
import { redisBackend } from './redis/redis-backend';
import { type RoomSettings, serveRooms } from './serve-rooms';
import { serveSite } from './site';

export interface ServerSettings extends RoomSettings {
  /** Holds the built site. */
  readonly folder: string;
  readonly redisUrl?: string;
}

export interface GameServer {
  /** Not yet listening. */
  readonly http: Server;
  /** Marks its seats as away, and leaves nothing open. */
  stop(): Promise<void>;
}

/** The site, its rooms and the health address, on one port. */
export async function createGameServer(settings: ServerSettings): Promise<GameServer> {
  const { folder, redisUrl, log } = settings;
  const site = serveSite(folder);
  const backend = redisUrl ? await redisBackend(redisUrl, log) : memoryBackend();
  const http = createServer(withHealth(site, () => backend.isReady(), settings));
  const stopRooms = serveRooms(http, backend, settings);

  // `closeAllConnections` leaves out WebSockets, and a dead one would hold up the stop.
  const connections = new Set<Socket>();
  http.on('connection', (connection) => {
    connections.add(connection);
    connection.on('close', () => connections.delete(connection));
  });

  return {
    http,
    async stop() {
      http.close();
      await stopRooms();
      await backend.close();
      for (const connection of connections) connection.destroy();
    },
  };
}
