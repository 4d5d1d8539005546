import { type Board, cellAt, idOf, isTile, placesWhere } from '../board/board';

/** Pairs of tile ids, in an order that once cleared the board. Any of it may be wrong by now. */
export type Guess = readonly (readonly [number, number])[];

export interface GuessedTile {
  /** When the guess takes the tile, from 0 for first to 1 for last. */
  readonly lateness: number;
  /** The place of the tile that it goes with, if that is still on the board. */
  readonly partner: number | undefined;
}

/** What a guess says about the tile at each place. */
export function readGuess(guess: Guess, board: Board): (GuessedTile | undefined)[] {
  const placesById = new Map(
    placesWhere(board.cells, isTile).map((place) => [idOf(cellAt(board, place)), place]),
  );
  const guessed = board.cells.map((): GuessedTile | undefined => undefined);
  guess.forEach((ids, turn) => {
    const [first, second] = ids.map((id) => placesById.get(id));
    const lateness = turn / guess.length;
    if (first !== undefined) guessed[first] = { lateness, partner: second };
    if (second !== undefined) guessed[second] = { lateness, partner: first };
  });
  return guessed;
}
