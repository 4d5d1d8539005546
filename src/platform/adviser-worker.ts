import { Adviser } from '../games/link/solve/adviser';
import { type Answer, type Question, answer } from './adviser-messages';

const adviser = new Adviser();

self.addEventListener('message', ({ data }: MessageEvent<Question>) => {
  self.postMessage({ id: data.id, value: answer(adviser, data) } satisfies Answer);
});
