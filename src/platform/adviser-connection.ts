import { wrap } from 'comlink';
import type { Adviser } from '../games/link/solve/adviser';
import { logError } from './log';
import { WatchedWorker, WorkerFailure } from './watched-worker';

type Question = keyof Adviser;
type Answers = Record<Question, (...details: unknown[]) => unknown>;

let connection: { adviser: Answers; watched: WatchedWorker } | undefined;
let pageAdviser: Answers | undefined;
let hasWorkerHung = false;

/** Starts the worker, unless it is running. */
export function connect(): NonNullable<typeof connection> {
  if (connection) return connection;
  const worker = new Worker(new URL('./adviser-worker.ts', import.meta.url));
  connection = { adviser: wrap<Answers>(worker), watched: new WatchedWorker(worker) };
  return connection;
}

/**
 * Asks the worker, off the path of a tap. If it cannot start, the page answers in its place.
 * If it hangs, the question fails, and the page answers from then on.
 */
export async function ask(question: Question, details: unknown[]): Promise<unknown> {
  if (hasWorkerHung) return askOnPage(question, details);
  let used: typeof connection;
  try {
    used = connect();
    return await used.watched.answerTo(Promise.resolve(used.adviser[question](...details)));
  } catch (error) {
    // An error that the adviser itself threw would only be thrown again on the page.
    if (used && !(error instanceof WorkerFailure)) throw error;
    if (connection === used) connection = undefined;
    hasWorkerHung = error instanceof WorkerFailure && error.kind === 'silent';
    if (hasWorkerHung) throw error;
    logError(error);
    return askOnPage(question, details);
  }
}

async function askOnPage(question: Question, details: unknown[]): Promise<unknown> {
  const { Adviser } = await import('../games/link/solve/adviser');
  pageAdviser ??= new Adviser() as Answers;
  return pageAdviser[question](...details);
}
