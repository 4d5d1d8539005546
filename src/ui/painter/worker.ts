import { Painter } from './painter';
import type { Message } from './scene';

const painters = new Map<number, Painter>();

addEventListener('message', ({ data: { number, order, canvas } }: MessageEvent<Message>) => {
  if (canvas) painters.set(number, new Painter(canvas));
  painters.get(number)?.take(order);
  if (order.type === 'close') painters.delete(number);
  // The page takes silence for a failure.
  postMessage(number);
});
