import { createClient } from '@redis/client';

const RETRY_MS = 250;
const PING_MS = 1500;

/** Calls fail at once while Redis is away, and the client tries for ever to get it back. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- `Client` is inferred from it.
export const newClient = (url: string) =>
  createClient({
    url,
    disableOfflineQueue: true,
    maintNotifications: 'disabled',
    socket: {
      reconnectStrategy: RETRY_MS,
      connectTimeout: 2 * PING_MS,
      socketTimeout: 4 * PING_MS,
    },
  });

export type Client = ReturnType<typeof newClient>;

/**
 * Connects, and starts afresh whenever a ping goes unanswered: calls on a connection that is dead
 * but not closed would wait for many minutes. Gives the way to stop.
 */
export function keepConnected(client: Client, report: (error: unknown) => void): () => void {
  // Every failure is an `error` event too.
  const connect = (): void => void client.connect().catch(() => undefined);
  let isAnswered = true;
  const pings = setInterval(() => {
    if (!client.isReady) return;
    if (isAnswered) {
      isAnswered = false;
      void client
        .ping()
        .catch(report)
        .finally(() => (isAnswered = true));
    } else {
      report(new Error('Redis does not answer'));
      client.destroy();
      connect();
    }
  }, PING_MS);

  client.on('error', report);
  connect();
  return () => {
    clearInterval(pings);
    client.destroy();
  };
}
