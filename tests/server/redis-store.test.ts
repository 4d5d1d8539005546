import { afterAll, beforeAll, beforeEach } from 'vitest';
import { type Client, newClient } from '../../src/server/redis/client';
import { RedisStore } from '../../src/server/redis/redis-store';
import { describeRooms } from '../support/room-contract';
import { type Redis, startRedis } from '../support/servers';

let redis: Redis;
let client: Client;

beforeAll(async () => {
  redis = await startRedis();
  client = await newClient(redis.url).connect();
});

beforeEach(() => client.flushAll());

afterAll(async () => {
  client.destroy();
  await redis.stop();
});

describeRooms(() => new RedisStore(client));
