import { wrap } from 'comlink';
import type { Adviser, RemoteAdviser, Urgency } from '../games/link/solve/adviser';
import { Interruption, JobQueue } from './job-queue';
import { logError } from './log';
import { WatchedWorker, WorkerFailure } from './watched-worker';

type Answers = Record<keyof Adviser, (...details: unknown[]) => unknown>;

interface Connection {
  readonly adviser: Answers;
  readonly worker: WatchedWorker;
}

/**
 * Asks the adviser in a worker, off the path of a tap. If that cannot start, the page answers in
 * its place. If it hangs, the question fails, and the page answers the next.
 */
export class WorkerAdviser implements RemoteAdviser {
  private connection: Connection | undefined;
  private pageAdviser: Answers | undefined;
  private hasWorkerFailed = false;
  /** A worker that is thinking hears no message, so it is ended and another is started. */
  private readonly queue = new JobQueue(() => {
    this.connection?.worker.stop(new Interruption());
    this.connection = undefined;
  });

  preload(): void {
    try {
      this.connect();
    } catch (error) {
      logError(error);
    }
  }

  async ask<Question extends keyof Adviser>(
    question: Question,
    details: Parameters<Adviser[Question]>,
    urgency: Urgency = {},
  ): Promise<ReturnType<Adviser[Question]>> {
    const answer = (): Promise<unknown> =>
      this.hasWorkerFailed ? this.askPage(question, details) : this.askWorker(question, details);
    return (await this.queue.add(answer, urgency)) as ReturnType<Adviser[Question]>;
  }

  private connect(): Connection {
    if (this.connection) return this.connection;
    const worker = new Worker(new URL('./adviser-worker.ts', import.meta.url));
    return (this.connection = {
      adviser: wrap<Answers>(worker),
      worker: new WatchedWorker(worker),
    });
  }

  private async askWorker(question: keyof Adviser, details: unknown[]): Promise<unknown> {
    let used: Connection | undefined;
    try {
      used = this.connect();
      return await used.worker.answerTo(Promise.resolve(used.adviser[question](...details)));
    } catch (error) {
      // An error that the adviser itself threw would only be thrown again on the page.
      if (used && !(error instanceof WorkerFailure)) throw error;
      this.connection = undefined;
      this.hasWorkerFailed = true;
      if (error instanceof WorkerFailure && error.kind === 'silent') throw error;
      logError(error);
      return this.askPage(question, details);
    }
  }

  private async askPage(question: keyof Adviser, details: unknown[]): Promise<unknown> {
    const { Adviser } = await import('../games/link/solve/adviser').catch((error: unknown) => {
      // A browser may never fetch a failed module again, but it does fetch a new worker's.
      this.hasWorkerFailed = false;
      throw error;
    });
    this.pageAdviser ??= new Adviser(() => performance.now()) as Answers;
    return this.pageAdviser[question](...details);
  }
}
