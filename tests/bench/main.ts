// Prints the table of docs/performance.md. Names of measures, such as `taps`, run only those.
import { cpus } from 'node:os';
import { arcade } from './arcade';
import { charmBalance } from './charm-balance';
import { charms } from './charms';
import { endless } from './endless';
import { dealing, linkCheck } from './engine';
import { bytes, firstVisit, otherWaysIn, readyOffline } from './first-visit';
import { idle } from './idle';
import { Lab } from './lab';
import { leagues } from './leagues';
import { leaks } from './leaks';
import { editor, photos } from './making';
import { raceSpeed } from './race';
import { review } from './review';
import { roomServer } from './room-server';
import { roomPlay } from './room-play';
import { screens } from './screens';
import { solver } from './solver';
import { dailyShortcut, installedStart } from './start';
import { storage } from './storage';
import { journeyTaps, processor, taps } from './taps';

const MEASURES = {
  installedStart,
  firstVisit,
  readyOffline,
  otherWaysIn,
  dailyShortcut,
  bytes,
  taps,
  journeyTaps,
  raceSpeed,
  roomPlay,
  charms,
  photos,
  editor,
  review,
  processor,
  endless,
  linkCheck,
  dealing,
  solver,
  arcade,
  leagues,
  charmBalance,
  idle,
  leaks,
  storage,
  screens,
  roomServer,
};

// Each browser and folder of a measure adds one.
process.setMaxListeners(50);

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in MEASURES));
if (unknown) {
  console.error(
    `There is no measure "${unknown}". Choose from: ${Object.keys(MEASURES).join(', ')}.`,
  );
  process.exit(2);
}

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}\n`);
console.log('| Measure | Target | Result | Met |\n| --- | --- | --- | --- |');
for (const name of asked.length > 0 ? asked : Object.keys(MEASURES)) {
  const lab = new Lab();
  try {
    for (const { measure, target = '', result, isMet } of await MEASURES[name](lab)) {
      const verdict = target && (isMet ? 'yes' : '**no**');
      console.log(`| ${measure} | ${target} | ${result} | ${verdict} |`);
    }
  } finally {
    await lab.close();
  }
}
