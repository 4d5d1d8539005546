import { type Remote, wrap } from 'comlink';
import type { Darkroom } from '../store/platform';
import { WatchedWorker, WorkerFailure } from './watched-worker';

let connection: { readonly remote: Remote<Darkroom>; readonly worker: WatchedWorker } | undefined;

/** A picture can be too much for a phone's memory. The next one then gets a new worker. */
async function inWorker<Answer>(
  ask: (remote: Remote<Darkroom>) => Promise<Answer>,
): Promise<Answer> {
  if (!connection) {
    const worker = new Worker(new URL('./darkroom-worker.ts', import.meta.url));
    connection = { remote: wrap<Darkroom>(worker), worker: new WatchedWorker(worker) };
  }
  try {
    return await connection.worker.answerTo(ask(connection.remote));
  } catch (error) {
    if (error instanceof WorkerFailure) connection = undefined;
    throw error;
  }
}

export const darkroom: Darkroom = {
  develop: (file, frames) => inWorker(async (remote) => remote.develop(file, frames)),
  cut: (photo, frame) => inWorker((remote) => remote.cut(photo, frame)),
};
