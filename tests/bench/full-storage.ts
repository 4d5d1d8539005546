import { range } from '../../src/core/lists';
import { seededRandom } from '../../src/core/random';
import { emptyDraft } from '../../src/games/link/made/draft';
import { LEVEL_COUNT } from '../../src/modes/journey/rules/chapters';
import { bookmarkFor } from '../../src/store/formats/bookmark';
import { NO_MADE_BOARDS } from '../../src/store/formats/made-boards';
import { encodeGame } from '../../src/store/formats/saved-game';
import { withResult } from '../../src/store/records';
import { MODES, Table, journey, midGame, request, winningMoves } from '../support/play';
import { afterLevels } from '../support/records';
import { samplesOf } from '../support/samples';
import { keptOf, searchedGame, slowOutside } from '../support/searcher';

export const DAYS = 3653;
export const LARGE = { size: { width: 9, height: 16 }, faces: 36 };
const DAY_MS = 86_400_000;
const LEVELS_CLEARED = 10_000;

/** Games of 144 tiles, each a personal best. */
export function fullShelf() {
  const random = seededRandom(1);
  const kept = keptOf(range(300).map(() => searchedGame(random, slowOutside, LARGE)));
  for (const [at, tape] of kept.tapes.entries()) tape.category = `journey/${at}`;
  return ['tapes', kept];
}

export function madeBoards() {
  const random = seededRandom(1);
  const row = () =>
    range(9)
      .map(() => (random() < 0.8 ? 'A' : '.'))
      .join('');
  const boards = range(200).map((at) => ({
    id: `board${at}`,
    draft: { ...emptyDraft(at), cells: range(16).map(row).join('-'), title: `Board ${at}` },
    changedAt: Date.now() - at * DAY_MS,
  }));
  return ['made-boards', { ...NO_MADE_BOARDS, boards }];
}

/** The keys and values of a player of ten years. */
export async function fullStorage() {
  let records = samplesOf(3).sample('records');
  for (let day = DAYS - 1; day >= 0; day--) {
    const endedAt = Date.now() - day * DAY_MS;
    const date = new Date(endedAt).toLocaleDateString('en-CA');
    const outcome = { category: 'daily', won: true, timeMs: 90_000, score: 900 };
    records = withResult(
      records,
      date,
      { ...outcome, day: { date, onTime: true, helped: false } },
      endedAt,
    );
  }

  records = afterLevels(LEVELS_CLEARED, records);

  const games = [];
  for (const mode of MODES) games.push([mode, await midGame(mode)]);
  for (let level = 1; level <= LEVEL_COUNT; level++) {
    const table = new Table(journey, journey.create(request({ variant: String(level) })));
    table.play(...winningMoves(table.state).slice(0, -1));
    games.push([journey, table.position]);
  }

  const entries = games.flatMap(([mode, position], index) => {
    const game = { id: `game ${index}`, stamp: 'stamp', position };
    const [saved, bookmark] = [encodeGame(mode, game), bookmarkFor(mode, game, index)];
    const values = { game: saved, 'spare:game': saved, bookmark };
    return Object.entries(values).map(([kind, value]) => [`${kind}:${bookmark.slot}`, value]);
  });
  return [['records', records], ['spare:records', records], fullShelf(), madeBoards(), ...entries];
}
