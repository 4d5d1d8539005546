import { setTimeout as sleep } from 'node:timers/promises';
import { install } from './lab';

const LIMIT = 1.1;

/** Clears one Journey level again and again in one page. */
export async function leaks(lab) {
  const player = await lab.newPlayer();
  await install(player);
  await player.go('#/journey/1');
  const playBoards = async (count) => {
    for (let board = 0; board < count; board++) {
      await player.clearBoard();
      await player.press('Again');
      await player.seesNo('cleared');
    }
    await sleep(1500);
    for (let pass = 0; pass < 3; pass++) await player.cdp.send('HeapProfiler.collectGarbage');
    const { JSHeapUsedSize, Nodes } = await player.page.metrics();
    return { Heap: Math.round(JSHeapUsedSize / 1000), 'DOM nodes': Nodes };
  };

  const early = await playBoards(10);
  const late = await playBoards(90);
  return Object.keys(early).map((name) => {
    const ratio = late[name] / early[name];
    const unit = name === 'Heap' ? ' kB' : '';
    return {
      measure: `${name} after 100 boards, against 10`,
      target: `${LIMIT} ×`,
      result: `${ratio.toFixed(2)} × (${late[name]}${unit} against ${early[name]}${unit})`,
      isMet: ratio <= LIMIT,
    };
  });
}
