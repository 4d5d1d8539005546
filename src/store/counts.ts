// Counting games, so that the counts of any devices merge to their exact sum.

import { type Count, type CountHistory, type Counts, MAX_RECENT } from './formats/counts';
import { firstInText, merged } from './merged';

interface GameEnding {
  readonly id: string;
  readonly category: string;
  readonly won: boolean;
}

type ByCategory = Record<string, Count>;

export const NO_COUNT: Count = { played: 0, won: 0 };

const higher = (a: Count, b: Count): Count => ({
  played: Math.max(a.played, b.played),
  won: Math.max(a.won, b.won),
});

function sumOf(parts: readonly ByCategory[]): ByCategory {
  const sums = new Map<string, Count>();
  const add = (a: number, b: number): number => Math.min(a + b, Number.MAX_SAFE_INTEGER);
  for (const [category, { played, won }] of parts.flatMap((part) => Object.entries(part))) {
    const sum = sums.get(category) ?? NO_COUNT;
    sums.set(category, { played: add(sum.played, played), won: add(sum.won, won) });
  }
  return Object.fromEntries(sums);
}

export function mergeCounts(ours: Counts, theirs: Counts): Counts {
  return {
    devices: merged(ours.devices, theirs.devices, (a, b) => merged(a, b, higher)),
    travelled: merged(ours.travelled, theirs.travelled, (a, b) => merged(a, b, (x, y) => x || y)),
    histories: merged(ours.histories, theirs.histories, firstInText),
  };
}

/** From now on these games are counted by their ids, and so once however many devices end them. */
export function withTravelling(counts: Counts, ids: readonly string[]): Counts {
  const travelled = { ...Object.fromEntries(ids.map((id) => [id, {}])), ...counts.travelled };
  return { ...counts, travelled };
}

/** Whether a game that is counted by its id has ended. */
export function hasEndedById({ travelled, histories }: Counts, id: string): boolean {
  return (
    Object.keys(travelled[id] ?? {}).length > 0 ||
    Object.values(histories).some(({ latest }) => latest.some((ending) => ending.id === id))
  );
}

export const isCountedById = (counts: Counts, id: string): boolean =>
  Object.hasOwn(counts.travelled, id) || hasEndedById(counts, id);

export function withEndingById(counts: Counts, { id, category, won }: GameEnding): Counts {
  const travelled = { [id]: { [category]: won } };
  return mergeCounts(counts, { devices: {}, travelled, histories: {} });
}

export function withMoreOnDevice(counts: Counts, device: string, more: ByCategory): Counts {
  const own = sumOf([counts.devices[device] ?? {}, more]);
  return { ...counts, devices: { ...counts.devices, [device]: own } };
}

/** The games played and won in each category. */
export function totalsOf({ devices, travelled, histories }: Counts): ByCategory {
  const all = Object.values(histories);
  const travellers = Object.entries(travelled).flatMap(([id, endings]) =>
    Object.entries(endings).map(([category, won]) => ({ id, category, won })),
  );
  const kin = new Map(all.map((one) => [one, all.filter((other) => shareAPast(one, other))]));
  // The older games of histories with a shared past overlap, so only those of strangers add up.
  const choices = all.flatMap((one, index) => [
    [one],
    ...all
      .slice(index + 1)
      .flatMap((other) => (kin.get(one)?.includes(other) ? [] : [[one, other]])),
  ]);
  const totalWith = (chosen: readonly CountHistory[]): ByCategory => {
    const endings = all.flatMap((history) => {
      const kindred = chosen.filter((each) => kin.get(each)?.includes(history));
      const since = Math.max(...kindred.map(startOfLatest));
      return history.latest.filter(({ endedAt }) => endedAt >= since);
    });
    return sumOf([...chosen.map(({ older }) => older), ...onceEach([...endings, ...travellers])]);
  };
  const byId = choices.map(totalWith).reduce((a, b) => merged(a, b, higher), totalWith([]));
  return sumOf([byId, ...Object.values(devices)]);
}

function shareAPast(one: CountHistory, other: CountHistory): boolean {
  const signsOf = ({ traces, latest }: CountHistory): string[] => [
    ...traces,
    ...latest.map(({ id }) => id),
  ];
  const signs = new Set(signsOf(one));
  return one === other || signsOf(other).some((sign) => signs.has(sign));
}

/** A game from before this is among a history's older ones, if the history has it at all. */
function startOfLatest({ latest }: CountHistory): number {
  return latest.length < MAX_RECENT ? -Infinity : Math.min(...latest.map(({ endedAt }) => endedAt));
}

/** A number that ends a category, such as a race's points, parts the endings of one game. */
const EARNED = /\/(\d+)$/;

/** Whether one ending of a game takes the place of another. */
export function outdoes(ending: GameEnding, other: GameEnding): boolean {
  const earnedBy = ({ category }: GameEnding): number => Number(EARNED.exec(category)?.[1] ?? 0);
  return (earnedBy(ending) - earnedBy(other) || Number(ending.won) - Number(other.won)) > 0;
}

/** A count for each game, by its best ending. */
function onceEach(endings: readonly GameEnding[]): ByCategory[] {
  const best = new Map<string, GameEnding>();
  for (const ending of endings) {
    const game = `${ending.id} ${ending.category.replace(EARNED, '')}`;
    const other = best.get(game);
    if (!other || outdoes(ending, other)) best.set(game, ending);
  }
  return [...best.values()].map(({ category, won }) => ({
    [category]: { played: 1, won: Number(won) },
  }));
}
