import { once } from 'node:events';
import { createShardedAdapter } from '@socket.io/redis-adapter';
import type { Backend } from '../backend';
import type { Log } from '../log';
import { keepConnected, newClient } from './client';
import { PREFIX, RedisStore } from './redis-store';
import { Subscriptions } from './subscriptions';

/** Resolves after the first try to connect. If that failed, the backend goes on trying. */
export async function redisBackend(url: string, log: Log): Promise<Backend> {
  const [main, subscriber] = [newClient(url), newClient(url)];
  const clients = [main, subscriber];
  const subscriptions = new Subscriptions(subscriber, log.report);
  const stops = clients.map((client) => keepConnected(client, log.report));
  const isReady = (): boolean => clients.every((client) => client.isReady);
  const onReturn = (listener: () => void): void => {
    for (const client of clients) client.on('ready', () => isReady() && listener());
  };

  await Promise.allSettled(clients.map((client) => once(client, 'ready')));
  onReturn(() => log.note('Redis is back'));
  return {
    store: new RedisStore(main),
    adapter: createShardedAdapter(main, subscriptions, { channelPrefix: PREFIX }),
    isReady,
    // Redis answers in order, so every subscription before the ping is in force.
    listening: () => subscriber.ping(),
    onReturn,
    async close() {
      // Lets the last entries go out to the other servers.
      await main.ping().catch(log.report);
      for (const stop of stops) stop();
    },
  };
}
