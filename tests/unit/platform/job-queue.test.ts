import { expect, it } from 'vitest';
import { Interruption, JobQueue } from '../../../src/platform/job-queue';
import { pass, useFakeTime } from '../../support/device';

useFakeTime();

function newQueue() {
  const log = [];
  let interrupt;
  const queue = new JobQueue(() => interrupt());
  const add = (name, ms, urgency = {}) => {
    const work = () =>
      new Promise((resolve, reject) => {
        log.push(`start ${name}`);
        const timer = setTimeout(() => resolve(name), ms);
        interrupt = () => {
          clearTimeout(timer);
          reject(new Interruption());
        };
      });
    void queue.add(work, urgency).then(
      () => log.push(`end ${name}`),
      () => log.push(`drop ${name}`),
    );
  };
  return { queue, log, add };
}

it('puts what the player asked for before a long search, which then runs again', async () => {
  const { log, add } = newQueue();
  add('search', 14_000, { inBackground: true });
  add('shuffle', 100);
  await pass(300);
  expect(log).toEqual(['start search', 'start shuffle', 'start search', 'end shuffle']);
  await pass(14_000);
  expect(log.at(-1)).toBe('end search');
});

it('lets a short job end, and makes background work wait its turn', async () => {
  const { log, add } = newQueue();
  add('short', 100);
  add('long', 5000);
  add('coach', 100, { inBackground: true });
  await pass(6000);
  expect(log.filter((line) => line.startsWith('start'))).toEqual([
    'start short',
    'start long',
    'start coach',
  ]);
});

it('stops the work that nobody waits for, and never begins the rest of it', async () => {
  const { log, add } = newQueue();
  for (const name of ['first', 'second']) {
    const waiting = new AbortController();
    add(name, 2000, { signal: waiting.signal, inBackground: true });
    waiting.abort();
  }
  add('third', 100, { inBackground: true });
  await pass(300);
  expect(log).toEqual(['start first', 'drop first', 'drop second', 'start third', 'end third']);
});

it('hands a failure to its caller, and goes on', async () => {
  const { queue } = newQueue();
  const failing = queue.add(() => Promise.reject(new Error('No worker')), {});
  const next = queue.add(async () => 'answer', {});
  await expect(failing).rejects.toThrow('No worker');
  expect(await next).toBe('answer');
});
