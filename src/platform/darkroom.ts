import type { Remote } from 'comlink';
import type { Darkroom } from '../store/platform';
import { WatchedWorker, WorkerFailure } from './watched-worker';

let worker: WatchedWorker<Darkroom> | undefined;

/** A picture can be too much for a phone's memory. The next one then gets a new worker. */
async function inWorker<Answer>(
  ask: (remote: Remote<Darkroom>) => Promise<Answer>,
): Promise<Answer> {
  worker ??= new WatchedWorker<Darkroom>(
    new Worker(new URL('./darkroom-worker.ts', import.meta.url)),
  );
  try {
    return await worker.answerTo(ask(worker.remote));
  } catch (error) {
    if (error instanceof WorkerFailure) worker = undefined;
    throw error;
  }
}

export const darkroom: Darkroom = {
  develop: (file, frames) => inWorker(async (remote) => remote.develop(file, frames)),
  cut: (photo, frame) => inWorker((remote) => remote.cut(photo, frame)),
};
