import * as v from 'valibot';
import { range } from '../../../core/lists';
import { MOST_SEATS } from '../../../core/room/protocol';
import type { HeadStart } from '../../../games/link/race/head-start';

/** In the order in which they are handed out. */
export const ANIMALS = [
  'fox',
  'panda',
  'frog',
  'unicorn',
  'tiger',
  'owl',
  'hare',
  'monkey',
  'dog',
  'penguin',
  'koala',
  'pig',
] as const;

export const animalSchema = v.picklist(ANIMALS);

export type Animal = (typeof ANIMALS)[number];

export interface Seat {
  /** The server's number for it. */
  readonly id: number;
  readonly animal: Animal;
  /** One of six. */
  readonly colour: number;
  /** Without one, each phone calls it by its animal. */
  readonly name: string;
  readonly headStart: HeadStart | 'none';
  readonly wins: number;
  /** A seat that has gone is kept, since a round may still name it. */
  readonly presence: 'here' | 'away' | 'gone';
}

export const takenSeats = (seats: readonly Seat[]): Seat[] =>
  seats.filter(({ presence }) => presence !== 'gone');

/** A new seat has an animal and a colour that no other has. */
export function withNewSeat(seats: readonly Seat[], id: number): Seat[] {
  const others = takenSeats(seats);
  const animal = ANIMALS.find((each) => others.every((seat) => seat.animal !== each)) ?? 'fox';
  const colour =
    range(MOST_SEATS).find((each) => others.every((seat) => seat.colour !== each)) ?? 0;
  return [...seats, { id, animal, colour, name: '', headStart: 'none', wins: 0, presence: 'here' }];
}

export const withSeatChanged = (
  seats: readonly Seat[],
  id: number,
  changes: Partial<Seat>,
): Seat[] => seats.map((seat) => (seat.id === id ? { ...seat, ...changes } : seat));
