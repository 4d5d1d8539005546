import { type Board, lookOf } from './board';

/**
 * Equal for two boards of one size exactly when they look the same, whatever their tiles' ids.
 * The notation would do, but searches need something quicker to build.
 */
export function positionKey({ cells }: Board): string {
  return String.fromCharCode(...cells.map(lookOf));
}
