import type { RoundSetup } from './acts';

/** What a race and a team's board have in common. */
export interface RoundOf<State> {
  /** Among all the room's rounds, from 1. */
  readonly number: number;
  /** Among those of its game. */
  readonly count: number;
  /** The server's time at the end of the countdown. */
  readonly startsAt: number;
  readonly setup: RoundSetup;
  readonly state: State;
  readonly isOver: boolean;
}

export type RoundStart = Omit<RoundOf<never>, 'state' | 'isOver'>;

export const COUNTDOWN_MS = 3000;
