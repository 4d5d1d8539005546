// Which of two saves of one slot stands: this tab's, or the one that it finds in storage.

import type { SavedClock } from './formats/saved-clock';

/** What a tab knows of where its game came from. */
export interface Lineage {
  /** The stamps of other pages' saves that it has read, and so may replace. */
  readonly follows: readonly string[];
  /** The id of the game that it last knew to be stored. */
  readonly storedId?: string;
}

export interface OurSave extends SavedClock, Lineage {
  readonly id: string;
}

export interface TheirSave extends SavedClock {
  readonly id: string;
  readonly isOver: boolean;
}

/** A stamp is a writer's name and the number of its save. */
export function stampsOf(writer: string): () => string {
  let saves = 0;
  return () => `${writer}.${++saves}`;
}

function isAtOrBefore(stamp: string, other: string): boolean {
  const [[writer, count], [otherWriter, otherCount]] = [stamp.split('.'), other.split('.')];
  return stamp === other || (writer === otherWriter && Number(count) < Number(otherCount));
}

/** Whether a stored save has no move and no time that is news to us. */
export function hasSeen(ours: OurSave | undefined, { stamp, elapsed }: SavedClock): boolean {
  if (!ours) return false;
  if (stamp === ours.stamp) return elapsed <= ours.elapsed;
  return [ours.stamp, ...ours.follows].some((known) => isAtOrBefore(stamp, known));
}

/**
 * Ours replaces only a save that we have seen. Any other is newer, or was hidden by a failed read.
 * But a game that has never been stored may follow any finished one.
 */
export function chooseSave(ours: OurSave | undefined, theirs: TheirSave): 'ours' | 'theirs' {
  const isNewGame = ours !== undefined && ours.id !== theirs.id && ours.id !== ours.storedId;
  return hasSeen(ours, theirs) || (isNewGame && theirs.isOver) ? 'ours' : 'theirs';
}
