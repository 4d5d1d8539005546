/** The names of the figures that Charms keeps in the records. */
export const FEATS = {
  boards: 'charms/boards',
  link: 'charms/link',
  /** 1 once it has been won. */
  rank: (rank: number): string => `charms/rank/${rank}`,
  /** The highest rank that was won with it in the hand. */
  charm: (id: string): string => `charms/won/${id}`,
  /** The best score in the run of the week that begins on this day. */
  week: (monday: string): string => `charms/week/${monday}`,
};
