import type { Urgency } from '../games/link/thinker';

/** Most jobs end within this, which is sooner than a new worker would start. */
const GRACE_MS = 150;

/** What a job fails with once it has been stopped. */
export class Interruption extends Error {}

interface Job {
  readonly signal: AbortSignal | undefined;
  /** Resolves once it has ended in any way, with whether it was interrupted. */
  run(): Promise<boolean>;
}

/**
 * Runs one job at a time, and the player's latest wish first. A job that is in the way of that, or
 * that nobody waits for, is stopped; if it is still wanted, it runs again afterwards.
 */
export class JobQueue {
  private waiting: Job[] = [];
  private running: Job | undefined;
  private grace: ReturnType<typeof setTimeout> | undefined;

  /** `interrupt` makes the running job fail with an `Interruption`, if it can be stopped. */
  constructor(private readonly interrupt: () => void) {}

  add<Answer>(work: () => Promise<Answer>, { signal, inBackground }: Urgency): Promise<Answer> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const run = async (): Promise<boolean> => {
        const answering = work();
        const error: unknown = await answering.then(undefined, (cause: unknown) => cause);
        if (!(error instanceof Interruption)) resolve(answering);
        return error instanceof Interruption;
      };
      const job = { signal, run };
      signal?.addEventListener('abort', () => {
        reject(new Interruption());
        if (this.running === job) this.interruptSoon();
      });
      this.waiting = inBackground ? [...this.waiting, job] : [job, ...this.waiting];
      if (!this.running) void this.runAll();
      else if (!inBackground) this.interruptSoon();
    });
  }

  private interruptSoon(): void {
    this.grace ??= setTimeout(this.interrupt, GRACE_MS);
  }

  private async runAll(): Promise<void> {
    while ((this.running = this.waiting.shift())) {
      const job = this.running;
      if (!job.signal?.aborted && (await job.run())) this.waiting.push(job);
      clearTimeout(this.grace);
      this.grace = undefined;
    }
  }
}
