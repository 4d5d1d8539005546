import { expect, it } from 'vitest';
import { range } from '../../../src/core/lists';
import { begin } from '../../../src/core/run';
import { RivalReactions } from '../../../src/modes/race/rival-reactions';
import { race } from '../../support/play';
import { raceMatch, raceSetup, simulatedPlayer } from '../../support/race-player';

/** A race in Silver, with the reactions that are heard in it. */
function listenTo(seed) {
  const start = begin(race.game, raceSetup({ league: 'silver', rivals: 5 }, seed));
  const match = raceMatch(start, simulatedPlayer(3000, seed));
  const [reactions, heard] = [new RivalReactions(match), []];
  reactions.listen((reacted) => heard.push({ ...reacted, at: match.elapsed }));
  const playUntil = (time) => {
    while (match.isPlaying && match.elapsed < time) {
      match.playUntil(match.elapsed + 200);
      match.ticked.emit();
    }
  };
  return { reactions, heard, playUntil };
}

it('rivals react a few times in a race, and never in a rush', () => {
  const races = range(10).map((seed) => {
    const { heard, playUntil } = listenTo(seed + 1);
    playUntil(Infinity);
    return heard;
  });
  const gaps = races.flatMap((heard) => heard.slice(1).map(({ at }, last) => at - heard[last].at));
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(15_000);
  expect(races.flat().length / 10).toBeGreaterThan(1);
  expect(races.flat().length / 10).toBeLessThan(5);
  expect(races.flat().map(({ player }) => player)).not.toContain(0);
});

it('one rival answers the player, however often they react', () => {
  const { reactions, heard, playUntil } = listenTo(1);
  for (const time of [1000, 2000, 3000]) {
    reactions.react('clap');
    playUntil(time);
  }
  expect(heard.map(({ player }) => player === 0)).toEqual([true, false, true, true]);
});
