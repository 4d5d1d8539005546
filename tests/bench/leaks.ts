import { setTimeout as sleep } from 'node:timers/promises';
import { painterOf } from '../browser/support/painter';
import { install } from './lab';

const LIMIT = 1.1;

/** Runs in the painter's worker. A bitmap that has been closed has no size. */
function watchBitmaps() {
  const bitmaps = [];
  const { transferToImageBitmap } = OffscreenCanvas.prototype;
  OffscreenCanvas.prototype.transferToImageBitmap = function () {
    return bitmaps[bitmaps.push(transferToImageBitmap.call(this)) - 1];
  };
  addEventListener('message', ({ data: { canvas, order } }) => {
    bitmaps.push(...(canvas ? [canvas] : []), ...(order.faces ?? []).map(({ picture }) => picture));
  });
  self.bitmapBytes = () => {
    const open = bitmaps.splice(0).filter(({ width }) => width > 0);
    bitmaps.push(...open);
    return open.reduce((sum, { width, height }) => sum + 4 * width * height, 0);
  };
}

/** Clears one Journey level again and again in one page. The first hundred boards warm the code up. */
export async function leaks(lab) {
  const player = await lab.newPlayer();
  await install(player);
  const painter = await painterOf(player);
  await painter.evaluate(watchBitmaps);
  await player.go('#/journey/1');
  const playBoards = async (count) => {
    for (let board = 0; board < count; board++) {
      await player.clearBoard();
      await player.press('Again');
      await player.seesNo('cleared');
    }
    await sleep(1500);
    const bitmaps = await painter.evaluate('bitmapBytes()');
    const heaps = [];
    for (const session of [player.cdp, painter.client]) {
      for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage');
      heaps.push((await session.send('Runtime.getHeapUsage')).usedSize);
    }
    return {
      'Heaps of page and painter': Math.round((heaps[0] + heaps[1]) / 1000),
      'Bitmaps and canvases': Math.round(bitmaps / 1000),
      'DOM nodes': (await player.page.metrics()).Nodes,
    };
  };

  const early = await playBoards(100);
  const late = await playBoards(100);
  return Object.keys(early).map((name) => {
    const ratio = late[name] / early[name];
    const unit = name === 'DOM nodes' ? '' : ' kB';
    return {
      measure: `${name} after 200 boards, against 100`,
      target: `${LIMIT} ×`,
      result: `${ratio.toFixed(2)} × (${late[name]}${unit} against ${early[name]}${unit})`,
      isMet: ratio <= LIMIT,
    };
  });
}
