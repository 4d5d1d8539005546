import type { Adviser } from '../games/link/solve/adviser';

export interface Question {
  readonly id: number;
  readonly method: keyof Adviser;
  readonly details: unknown[];
}

export interface Answer {
  readonly id: number;
  readonly value: unknown;
}

export function answer(adviser: Adviser, { method, details }: Question): unknown {
  return (adviser[method] as (...details: unknown[]) => unknown)(...details);
}
