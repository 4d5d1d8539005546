import { range } from '../../../core/lists';
import type { Random } from '../../../core/random';
import type { Style } from './animals';

/** Pairs are quicker to spot as the board empties. */
const SEARCH = { full: 1.3, empty: 0.65 };
const HESITATION = 2.4;
const BURST = { pairs: 3, time: 0.5 };

/**
 * How long a rival takes over each pair of a race. The mean is 1, so that a style changes how an
 * animal races and not how fast it is.
 */
export function rhythmOf(style: Style, pairs: number, random: Random): number[] {
  let burstEnds = 0;
  const times = range(pairs).map((pair) => {
    const done = pair / pairs;
    const own = style.timeFor({ pair, done, pairs }, random);
    const usual = own * (SEARCH.full + (SEARCH.empty - SEARCH.full) * done);
    // Its own long rests are neither cut short nor drawn out.
    if (own > HESITATION) return usual;
    if (pair >= burstEnds && random() < style.unevenness) burstEnds = pair + BURST.pairs;
    if (pair < burstEnds) return usual * BURST.time;
    return random() < style.unevenness ? usual * HESITATION : usual;
  });
  const mean = times.reduce((sum, time) => sum + time, 0) / pairs;
  return times.map((time) => time / mean);
}
