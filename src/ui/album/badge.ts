import type { Records } from '../../store/formats/records';

/** It is worked out from the records. Nothing that it reads may ever fall, so that it stays. */
export interface Badge {
  /** It stands in the records, so it never changes. */
  readonly id: string;
  readonly emblem: string;
  name(): string;
  /** How to earn it. */
  task(): string;
  /** How far the player has come, which may be beyond the goal. */
  progress(records: Records): readonly [done: number, goal: number];
}

export function isEarned(badge: Badge, records: Records): boolean {
  const [done, goal] = badge.progress(records);
  return done >= goal;
}

export const STARS_PER_BADGE = 2;

export const badgeStars = (badges: readonly Badge[], records: Records): number =>
  STARS_PER_BADGE * badges.filter((badge) => isEarned(badge, records)).length;

/** The progress of a badge that is for one of a mode's feats. */
export const featOf =
  (name: string, goal = 1): Badge['progress'] =>
  ({ feats }) => [feats[name] ?? 0, goal];
