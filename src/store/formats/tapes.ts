import * as v from 'valibot';
import { type Format, latestVersion } from '../../core/format';
import { firstOfEach } from '../../core/lists';
import { dateSchema, idSchema, listOf, shortText, wholeNumber } from '../../core/schemas';
import { nameOfBoard } from '../../games/link/play/state';
import { lookSchema } from '../../games/link/review/eye';
import { runnerSchema } from '../../games/link/review/lead';
import { recordingSchema } from '../../games/link/review/recording';
import { datedMomentSchema } from './counts';

export const RECENT_TAPES = 50;
const MOST_TAPES = 400;
/** Of all the tapes' JSON. */
const MOST_CHARACTERS = 600_000;
const MOST_LOOKS = 1000;

const tapeSchema = v.object({
  ...recordingSchema.entries,
  id: idSchema,
  endedAt: datedMomentSchema,
  mode: idSchema,
  level: v.optional(wholeNumber()),
  date: v.optional(dateSchema),
  /** The fastest clear of each, at each size, is a personal best. It is missing if others had a hand in the time. */
  category: v.optional(shortText(100)),
  tiles: wholeNumber(),
  isCleared: v.boolean(),
  /** Its mode can offer the same board again, so a review costs something. */
  comesAgain: v.boolean(),
  /** Its pairs may be another's: a teammate's, or those of a duel's other player. */
  isShared: v.optional(v.boolean()),
  /** The player first, if there were others. */
  runners: listOf(runnerSchema, 8),
});

const tapesSchema = v.object({
  version: v.number(),
  /** Both lists have the latest first. */
  tapes: listOf(tapeSchema, MOST_TAPES),
  looks: listOf(
    v.object({ ...lookSchema.entries, id: idSchema, endedAt: datedMomentSchema }),
    MOST_LOOKS,
  ),
});

/** A board that is kept for review. */
export type Tape = v.InferOutput<typeof tapeSchema>;
export type Tapes = Readonly<v.InferOutput<typeof tapesSchema>>;

export const tapesFormat: Format<Tapes> = { upgrades: [], schema: tapesSchema };

export const NO_TAPES: Tapes = {
  version: latestVersion(tapesFormat.upgrades),
  tapes: [],
  looks: [],
};

/** The fastest clear for each name. Of two that are as fast, the earlier. */
function fastestBy(tapes: readonly Tape[], nameOf: (tape: Tape) => string): Map<string, Tape> {
  const slowestFirst = tapes
    .filter(({ isCleared, isShared }) => isCleared && !isShared)
    .sort((a, b) => b.timeMs - a.timeMs);
  return new Map(slowestFirst.map((tape) => [nameOf(tape), tape]));
}

export function personalBests(tapes: readonly Tape[]): Tape[] {
  const bests = new Set(
    fastestBy(
      tapes.filter(({ category }) => category),
      ({ category = '', tiles }) => `${category}/${tiles}`,
    ).values(),
  );
  return tapes.filter((tape) => bests.has(tape));
}

export const bestOnBoardOf = (tape: Tape, tapes: readonly Tape[]): Tape | undefined =>
  fastestBy(tapes, nameOfBoard).get(nameOfBoard(tape));

type Games = Pick<Tapes, 'tapes' | 'looks'>;

const idOf = ({ id }: { id: string }): string => id;

/** They come first whatever their dates, since the phone's clock may have been wrong. */
export const withLatest = (kept: Tapes, { tapes, looks }: Games): Tapes =>
  trimmed({
    ...kept,
    tapes: firstOfEach([...tapes, ...kept.tapes], idOf),
    looks: firstOfEach([...looks, ...kept.looks], idOf),
  });

export const mergeTapes = (ours: Tapes, theirs: Games): Tapes =>
  trimmed({
    ...ours,
    tapes: together(ours.tapes, theirs.tapes),
    looks: together(ours.looks, theirs.looks),
  });

/** Keeps the recent games, the best run on each of their boards, and then the personal bests. */
function trimmed({ version, tapes, looks }: Tapes): Tapes {
  const recent = tapes.slice(0, RECENT_TAPES);
  const byBoard = fastestBy(tapes, nameOfBoard);
  const wanted = new Set([
    ...recent,
    ...recent.flatMap((tape) => byBoard.get(nameOfBoard(tape)) ?? []),
    ...personalBests(tapes),
  ]);
  let room = MOST_CHARACTERS;
  const kept = new Set(
    [...wanted].slice(0, MOST_TAPES).filter((tape) => {
      const { length } = JSON.stringify(tape);
      return length <= room && (room -= length) >= 0;
    }),
  );
  return {
    version,
    tapes: tapes.filter((tape) => kept.has(tape)),
    looks: looks.slice(0, MOST_LOOKS),
  };
}

function together<Item extends { id: string; endedAt: number }>(
  ours: readonly Item[],
  theirs: readonly Item[],
): Item[] {
  return firstOfEach([...ours, ...theirs], idOf).sort((a, b) => b.endedAt - a.endedAt);
}
