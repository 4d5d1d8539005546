import type { Clock } from '../../core/stopwatch';
import { Watchdog } from '../../core/watchdog';
import type { Message, Order } from '../painter/scene';
import type { PaintingPlatform } from './painting-context';

/** A worker that owes an answer for this long has stopped. */
const SILENT_MS = 4000;
/** Its file may have to come over a slow line. */
const STARTING_MS = 15_000;

/** Hands orders to the painter of one canvas. */
export type PainterChannel = (order: Order) => void;

/** Safari is reported to leave a worker's canvas blank, with no error to go by. */
const isWebKit = /AppleWebKit(?!.*Chrome\/)/.test(navigator.userAgent);

/** The one worker that paints every board. */
class PainterWorker {
  private readonly worker = new Worker(new URL('../painter/worker.ts', import.meta.url));
  private readonly failureListeners = new Map<number, (cause: unknown) => void>();
  private channels = 0;
  private answersOwed = 0;
  private patienceMs = STARTING_MS;
  private readonly watchdog: Watchdog;

  constructor(clock: Clock) {
    const onSilence = (): void => this.fail(new Error('The painter is silent'));
    this.watchdog = new Watchdog(clock, () => this.patienceMs, onSilence);
    this.worker.onerror = (event) => this.fail(event);
    this.worker.onmessage = () => {
      this.patienceMs = SILENT_MS;
      if (--this.answersOwed === 0) this.watchdog.stop();
      else this.watchdog.restart();
    };
  }

  connect(element: HTMLCanvasElement, onFailure: (cause: unknown) => void): PainterChannel {
    const number = this.channels++;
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
    if (this.answersOwed++ === 0) this.watchdog.restart();
  }

  private fail(cause: unknown): void {
    paintsOnPage = true;
    this.watchdog.stop();
    this.worker.terminate();
    for (const listener of [...this.failureListeners.values()]) listener(cause);
  }
}

let paintsOnPage = isWebKit;
let worker: PainterWorker | undefined;

/** Uses the worker, unless boards are painted on the page. */
function withWorker<Answer>(
  use: (worker: PainterWorker) => Answer,
  { clock, logError }: PaintingPlatform,
): Answer | undefined {
  try {
    if (!paintsOnPage) return use((worker ??= new PainterWorker(clock)));
  } catch (error) {
    logError(error);
    paintsOnPage = true;
  }
  return undefined;
}

/** Starts the worker ahead of the first board. */
export function preparePainter(platform: PaintingPlatform): void {
  withWorker(() => undefined, platform);
}

/**
 * Gives a canvas a painter: in the worker or, where that cannot be had, on the page. A canvas whose
 * worker fails is of no more use, and `onFailure` must connect another.
 */
export function connectPainter(
  canvas: HTMLCanvasElement,
  onFailure: (cause: unknown) => void,
  platform: PaintingPlatform,
): PainterChannel {
  const channel = withWorker((started) => started.connect(canvas, onFailure), platform);
  if (channel) return channel;
  const painter = import('../painter/painter').then(({ Painter }) => new Painter(canvas));
  return (order) => void painter.then((loaded) => loaded.take(order)).catch(platform.logError);
}
