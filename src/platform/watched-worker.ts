import { type Remote, wrap } from 'comlink';
import { Watchdog } from '../core/watchdog';
import { deviceClock } from './clock';

/** No single question takes nearly this long, even on a slow phone. */
const SILENT_MS = 12_000;

/** A worker has stopped for good. */
export class WorkerFailure extends Error {
  constructor(readonly kind: 'crashed' | 'silent') {
    super(kind === 'crashed' ? 'The worker crashed or could not start' : 'The worker is silent');
  }
}

/** Ends the wait for a worker that has died, which a call into it would never do by itself. */
export class WatchedWorker<Service> {
  readonly remote: Remote<Service>;
  private failure: Error | undefined;
  private readonly waiting = new Set<(failure: Error) => void>();
  private readonly watchdog = new Watchdog(
    deviceClock,
    () => SILENT_MS,
    () => this.stop(new WorkerFailure('silent')),
  );

  constructor(private readonly worker: Worker) {
    this.remote = wrap<Service>(worker);
    worker.addEventListener('error', () => this.stop(new WorkerFailure('crashed')));
  }

  answerTo<Answer>(call: Promise<Answer>): Promise<Answer> {
    return new Promise((resolve, reject) => {
      if (this.failure) return reject(this.failure);
      this.waiting.add(reject);
      if (this.waiting.size === 1) this.watchdog.restart();
      void call.then(resolve, reject).finally(() => {
        this.waiting.delete(reject);
        if (this.waiting.size > 0) this.watchdog.restart();
        else this.watchdog.stop();
      });
    });
  }

  /** Ends the worker, and fails every call with the reason. */
  stop(reason: Error): void {
    this.failure = reason;
    this.worker.terminate();
    for (const reject of this.waiting) reject(reason);
    this.waiting.clear();
    this.watchdog.stop();
  }
}
