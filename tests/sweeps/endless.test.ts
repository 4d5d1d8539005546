import { describe, expect, it } from 'vitest';
import { range } from '../../src/core/lists';
import { seededRandom } from '../../src/core/random';
import { removePair } from '../../src/games/link/board/movement';
import { formatBoard, parseBoard } from '../../src/games/link/board/notation';
import { measurePlay, nearestPairPlayer, playThrough } from '../../src/games/link/solve/simulation';
import { byPlaceInWave } from '../../src/build/levels/difficulty';
import { LEVELS } from '../../src/modes/journey/rules/levels';
import { oracleAccepts } from '../support/oracle';
import { journey, request } from '../support/play';

const setups = await Promise.all(
  range(200).map((index) => journey.create(request({ variant: String(161 + index) }))),
);

describe('each of 200 endless levels', () => {
  it('has a proof that wins by the oracle', () => {
    const unproved = setups.filter(
      ({ board, rule, proof }) => !oracleAccepts(board.split('-'), proof, rule),
    );
    expect(unproved).toEqual([]);
  });

  it('has fuses that burn out in most games of a player who pays them no heed', () => {
    const random = seededRandom(1);
    const fused = [...LEVELS, ...setups].filter(({ board }) => board.includes('('));
    const burnt = fused.filter(({ board, rule }) => {
      const last = playThrough(parseBoard(board), rule, nearestPairPlayer, random).turns.at(-1);
      return formatBoard(removePair(last.board, last.pair, rule)).includes('(0)');
    });
    expect(burnt.length / fused.length).toBeGreaterThan(0.7);
  });

  it('belongs to a wave that climbs from a breather to a peak', () => {
    const random = seededRandom(1);
    const measured = setups.map(({ board, rule }) =>
      measurePlay(parseBoard(board), rule, nearestPairPlayer, 20, random),
    );
    const rates = byPlaceInWave(measured).map(({ deadEndRate }) => deadEndRate);
    expect(rates[0]).toBeLessThan(0.05);
    expect(rates).toEqual(rates.toSorted((a, b) => a - b));
    expect(rates.at(-1)).toBeGreaterThan(0.3);
    expect(rates.at(-1)).toBeLessThan(0.5);
  });
});
