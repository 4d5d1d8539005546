// Makes the puzzles of the ladder.

import { writeFileSync } from 'node:fs';
import { range } from '../../core/lists';
import { RUNG_COUNT } from '../../modes/puzzle/rules/rungs';
import { makeRung } from './ladder-maker';

const LADDER_FILE = new URL('../../modes/puzzle/rules/ladder.json', import.meta.url);

const ladder = range(RUNG_COUNT).map((index) => {
  const rung = makeRung(index + 1);
  console.log(`${index + 1} ${rung.rule} ${rung.board}`);
  return rung;
});
writeFileSync(LADDER_FILE, `${JSON.stringify(ladder, undefined, 2)}\n`);
