import type { Adviser } from '../games/link/solve/adviser';
import type { RemoteAdviser } from '../store/platform';
import { type Answer, type Question, answer } from './adviser-messages';

/** Runs the adviser in a worker, off the path of a tap; on this thread only if that fails. */
export class WorkerAdviser implements RemoteAdviser {
  private worker: Worker | 'failed' | undefined;
  private local: Adviser | undefined;
  private readonly waiting = new Map<
    number,
    { question: Question; resolve(value: unknown): void }
  >();
  private questions = 0;

  warmUp(): void {
    this.worker ??= this.startWorker();
  }

  ask<Method extends keyof Adviser>(
    method: Method,
    ...details: Parameters<Adviser[Method]>
  ): Promise<ReturnType<Adviser[Method]>> {
    this.warmUp();
    const question = { id: ++this.questions, method, details };
    const answering = new Promise((resolve) => {
      if (typeof this.worker !== 'object') return resolve(this.answerHere(question));
      this.waiting.set(question.id, { question, resolve });
      this.worker.postMessage(question);
    });
    return answering as Promise<ReturnType<Adviser[Method]>>;
  }

  private startWorker(): Worker | 'failed' {
    try {
      const worker = new Worker(new URL('./adviser-worker.ts', import.meta.url));
      worker.onmessage = ({ data }: MessageEvent<Answer>) => {
        this.waiting.get(data.id)?.resolve(data.value);
        this.waiting.delete(data.id);
      };
      worker.onerror = () => {
        this.worker = 'failed';
        for (const each of this.waiting.values()) each.resolve(this.answerHere(each.question));
        this.waiting.clear();
      };
      return worker;
    } catch {
      return 'failed';
    }
  }

  private async answerHere(question: Question): Promise<unknown> {
    const { Adviser } = await import('../games/link/solve/adviser');
    return answer((this.local ??= new Adviser()), question);
  }
}
