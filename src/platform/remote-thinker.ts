import type { Thinker, RemoteThinker, Urgency } from '../games/link/thinker';
import { Interruption, JobQueue } from './job-queue';
import { logError } from './log';
import { WatchedWorker, WorkerFailure } from './watched-worker';

type Answers = Record<keyof Thinker, (...details: unknown[]) => unknown>;

/**
 * Asks the thinker in a worker, off the path of a tap. If that cannot start, the page answers in
 * its place. If it hangs, the question fails, and the page answers the next.
 */
export class WorkerThinker implements RemoteThinker {
  private worker: WatchedWorker<Answers> | undefined;
  private pageThinker: Answers | undefined;
  private hasWorkerFailed = false;
  /** A worker that is thinking hears no message, so it is ended and another is started. */
  private readonly queue = new JobQueue(() => {
    this.worker?.stop(new Interruption());
    this.worker = undefined;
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

  private connect(): WatchedWorker<Answers> {
    return (this.worker ??= new WatchedWorker<Answers>(
      new Worker(new URL('./thinker-worker.ts', import.meta.url)),
    ));
  }

  private async askWorker(question: keyof Thinker, details: unknown[]): Promise<unknown> {
    let used: WatchedWorker<Answers> | undefined;
    try {
      used = this.connect();
      return await used.answerTo(used.remote[question](...details));
    } catch (error) {
      // An error that the thinker itself threw would only be thrown again on the page.
      if (used && !(error instanceof WorkerFailure)) throw error;
      this.worker = undefined;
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
