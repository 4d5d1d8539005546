import type { Message, Order } from '../painter/scene';

/** A worker that owes an answer for this many seconds has stopped. */
const SILENT_SECONDS = 4;
/** Its file may have to come over a slow line. */
const STARTING_SECONDS = 15;

/** Hands orders to the painter of one canvas. */
export type PainterLink = (order: Order) => void;

/** Safari is reported to leave a worker's canvas blank, with no error to go by. */
const isWebKit = /AppleWebKit(?!.*Chrome\/)/.test(navigator.userAgent);

/** The one worker that paints every board. */
class PainterWorker {
  private readonly worker = new Worker(new URL('../painter/worker.ts', import.meta.url));
  private readonly failureListeners = new Map<number, (cause: unknown) => void>();
  private links = 0;
  private answersOwed = 0;
  private patience = STARTING_SECONDS;
  private watchdog: ReturnType<typeof setInterval> | undefined;

  constructor() {
    this.worker.onerror = (event) => this.fail(event);
    this.worker.onmessage = () => {
      this.patience = SILENT_SECONDS;
      if (--this.answersOwed === 0) clearInterval(this.watchdog);
    };
  }

  link(element: HTMLCanvasElement, onFailure: (cause: unknown) => void): PainterLink {
    const number = this.links++;
    const canvas = element.transferControlToOffscreen();
    this.failureListeners.set(number, onFailure);
    this.post({ number, canvas, order: { type: 'repaint' } }, [canvas]);
    return (order) => {
      if (order.type === 'close') this.failureListeners.delete(number);
      const pictures = order.type === 'faces' ? order.faces.map(({ picture }) => picture) : [];
      this.post({ number, order }, pictures);
    };
  }

  private post(message: Message, transfer: Transferable[]): void {
    if (paintsOnPage) return;
    this.worker.postMessage(message, transfer);
    if (this.answersOwed++ > 0) return;
    // It counts ticks, so that the time for which a page was frozen is not held against the worker.
    this.watchdog = setInterval(() => {
      if (--this.patience === 0) this.fail(new Error('The painter is silent'));
    }, 1000);
  }

  private fail(cause: unknown): void {
    paintsOnPage = true;
    clearInterval(this.watchdog);
    this.worker.terminate();
    for (const listener of [...this.failureListeners.values()]) listener(cause);
  }
}

let paintsOnPage = isWebKit;
let worker: PainterWorker | undefined;

/** Uses the worker, unless boards are painted on the page. */
function withWorker<Answer>(
  use: (worker: PainterWorker) => Answer,
  logError: (error: unknown) => void,
): Answer | undefined {
  try {
    if (!paintsOnPage) return use((worker ??= new PainterWorker()));
  } catch (error) {
    logError(error);
    paintsOnPage = true;
  }
  return undefined;
}

/** Starts the worker ahead of the first board. */
export function preparePainter(logError: (error: unknown) => void): void {
  withWorker(() => undefined, logError);
}

/**
 * Gives a canvas a painter: in the worker or, where that cannot be had, on the page. A canvas whose
 * worker fails is of no more use, and `onFailure` must link another.
 */
export function linkPainter(
  canvas: HTMLCanvasElement,
  onFailure: (cause: unknown) => void,
  logError: (error: unknown) => void,
): PainterLink {
  const link = withWorker((started) => started.link(canvas, onFailure), logError);
  if (link) return link;
  const painter = import('../painter/painter').then(({ Painter }) => new Painter(canvas));
  return (order) => void painter.then((loaded) => loaded.take(order)).catch(logError);
}
