// Makes the Journey's boards from their recipes. Level numbers as arguments remake only those.

import { readFileSync, writeFileSync } from 'node:fs';
import { range } from '../../core/lists';
import { LEVEL_COUNT } from '../../modes/journey/rules/chapters';
import { makeLevel } from './level-maker';
import type { Level } from '../../modes/journey/rules/levels';

const LEVELS_FILE = new URL('../../modes/journey/rules/levels.json', import.meta.url);

const everyLevel = range(LEVEL_COUNT).map((index) => index + 1);
const chosen = process.argv.slice(2).map(Number);
if (!chosen.every((level) => everyLevel.includes(level))) {
  console.error(`Give level numbers from 1 to ${LEVEL_COUNT}, or none to make them all.`);
  process.exit(2);
}

const levels = chosen.length > 0 ? (JSON.parse(readFileSync(LEVELS_FILE, 'utf8')) as Level[]) : [];
for (const number of chosen.length > 0 ? chosen : everyLevel) {
  const level = makeLevel(number);
  levels[number - 1] = level;
  console.log(`${number} ${level.rule} ${level.board}`);
}
writeFileSync(LEVELS_FILE, `${JSON.stringify(levels, undefined, 2)}\n`);
