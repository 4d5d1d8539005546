import { wrap } from 'comlink';
import type { Thinker, RemoteThinker, Urgency } from '../games/link/thinker';
import { Interruption, JobQueue } from './job-queue';
import { logError } from './log';
import { WatchedWorker, WorkerFailure } from './watched-worker';

type Answers = Record<keyof Thinker, (...details: unknown[]) => unknown>;

interface Connection {
  readonly thinker: Answers;
  readonly worker: WatchedWorker;
}

/**
 * Asks the thinker in a worker, off the path of a tap. If that cannot start, the page answers in
 * its place. If it hangs, the question fails, and the page answers the next.
 */
export class WorkerThinker implements RemoteThinker {
  private connection: Connection | undefined;
  private pageThinker: Answers | undefined;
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

  async ask<Question extends keyof Thinker>(
    question: Question,
    details: Parameters<Thinker[Question]>,
    urgency: Urgency = {},
  ): Promise<ReturnType<Thinker[Question]>> {
    const answer = (): Promise<unknown> =>
      this.hasWorkerFailed ? this.askPage(question, details) : this.askWorker(question, details);
    return (await this.queue.add(answer, urgency)) as ReturnType<Thinker[Question]>;
  }

  private connect(): Connection {
    if (this.connection) return this.connection;
    const worker = new Worker(new URL('./thinker-worker.ts', import.meta.url));
    return (this.connection = {
      thinker: wrap<Answers>(worker),
      worker: new WatchedWorker(worker),
    });
  }

  private async askWorker(question: keyof Thinker, details: unknown[]): Promise<unknown> {
    let used: Connection | undefined;
    try {
      used = this.connect();
      return await used.worker.answerTo(Promise.resolve(used.thinker[question](...details)));
    } catch (error) {
      // An error that the thinker itself threw would only be thrown again on the page.
      if (used && !(error instanceof WorkerFailure)) throw error;
      this.connection = undefined;
      this.hasWorkerFailed = true;
      if (error instanceof WorkerFailure && error.kind === 'silent') throw error;
      logError(error);
      return this.askPage(question, details);
    }
  }

  private async askPage(question: keyof Thinker, details: unknown[]): Promise<unknown> {
    const { Thinker } = await import('../games/link/thinker').catch((error: unknown) => {
      // A browser may never fetch a failed module again, but it does fetch a new worker's.
      this.hasWorkerFailed = false;
      throw error;
    });
    this.pageThinker ??= new Thinker(() => performance.now()) as Answers;
    return this.pageThinker[question](...details);
  }
}
