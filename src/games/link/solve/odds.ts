import { type Board, countTiles } from '../board/board';
import { openPairs } from '../board/links';
import { type Rule, removePair } from '../board/movement';
import { positionKey } from '../board/notation';

export interface Odds {
  /** Missing if the board leads to more positions than were allowed. */
  readonly winChance: number | undefined;
  /** How many positions were looked at. */
  readonly positions: number;
}

/** The exact chance of clearing a board by picking each move uniformly from the open pairs. */
export function randomPlayOdds(start: Board, rule: Rule, maxPositions: number): Odds {
  const chances = new Map<string, number>();
  let positions = 0;

  function chanceFrom(board: Board, tilesLeft: number): number | undefined {
    if (tilesLeft === 0) return 1;
    const key = positionKey(board);
    if (chances.has(key)) return chances.get(key);
    if (positions === maxPositions) return undefined;
    positions++;

    const pairs = openPairs(board);
    let chance = 0;
    for (const pair of pairs) {
      const chanceAfter = chanceFrom(removePair(board, pair, rule), tilesLeft - 2);
      if (chanceAfter === undefined) return undefined;
      chance += chanceAfter / pairs.length;
    }
    chances.set(key, chance);
    return chance;
  }

  return { winChance: chanceFrom(start, countTiles(start)), positions };
}
