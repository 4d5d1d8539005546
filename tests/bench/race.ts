import { setTimeout as sleep } from 'node:timers/promises';
import { begin } from '../../src/core/run';
import { parseBoard } from '../../src/games/link/board/notation';
import { solve } from '../../src/games/link/solve/solver';
import { encodeGame } from '../../src/store/formats/saved-game';
import { race } from '../support/play';
import { raceSetup } from '../support/race-player';
import { ms, percentile, ratioRow } from './figures';
import { folderWith, install, slowed } from './lab';
import { BARE_PAGE, openAtRest } from './taps';

/** The leader's pace in the top league, so that the rivals are busy and the attacks come. */
const GAP_MS = 450;
const TWO_FRAMES_MS = 34;

/** Taps and frames in the top league, against five rivals with props. */
export async function raceSpeed(lab) {
  const probe = 'probes.watchTaps()';
  const app = await lab.newPlayer({ probe });
  const bare = await lab.newPlayer({
    probe,
    site: await lab.serve(folderWith({ 'index.html': BARE_PAGE })),
  });
  const [ours, baseline] = [[], []];
  for (const seed of [1, 2]) {
    const places = await runRace(app, seed);
    ours.push(...(await readingsOf(app)).taps.slice(1));
    const cells = await openAtRest(bare, '');
    await tapSlowed(bare, places, (place) => cells[place]);
    baseline.push(...(await readingsOf(bare)).taps);
  }
  await runRace(app, 3, 'probes.watchFrames()');
  const { frames } = await readingsOf(app);
  const late = frames.filter((gap) => gap > TWO_FRAMES_MS).length / frames.length;
  const [slow, bareSlow] = [ours, baseline].map((times) => percentile(times, 0.95));
  return [
    ratioRow('Tap to frame in a race of six', slow, bareSlow, 1.5),
    {
      measure: 'Frames of that race that take over 34 ms',
      target: '2%',
      result: `${(100 * late).toFixed(1)}% of ${frames.length}, the slowest ${ms(Math.max(...frames))}`,
      isMet: late <= 0.02,
    },
  ];
}

async function runRace(player, seed, watch = '') {
  const position = begin(race.game, raceSetup({ league: 'diamond', rivals: 5 }, seed));
  const save = encodeGame(race, { id: `race ${seed}`, stamp: `bench.${seed}`, position });
  await install(player);
  await player.page.evaluate(`probes.store(${JSON.stringify([['game:race', save]])})`);
  await player.open('#/race');
  await player.page.waitForNetworkIdle({ idleTime: 1500 });
  await player.press('Resume');
  const cells = await player.cells();
  await player.page.evaluate(`probes.corner = eyes.all('[role=gridcell]')[0]; ${watch}`);

  const board = parseBoard(position.run.setup.board);
  const places = solve(board, 'still').line.flat();
  await tapSlowed(player, places, async (place) => {
    const isMirrored = await player.page.evaluate('probes.corner.value > 0');
    return cells[isMirrored ? place + board.width - 1 - 2 * (place % board.width) : place];
  });
  await player.sees('cleared');
  return places;
}

function tapSlowed(player, places, cellOf) {
  return slowed(player, async () => {
    for (const place of places) await Promise.all([player.tap(await cellOf(place)), sleep(GAP_MS)]);
  });
}

async function readingsOf(player) {
  const readings = await player.page.evaluate('({ taps: probes.taps, frames: probes.frames })');
  await player.page.goto('about:blank');
  return readings;
}
