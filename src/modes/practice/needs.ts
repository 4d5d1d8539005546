import {
  RECENT_LOOKS,
  figureFor,
  isWorthAnotherLook,
  weaknessIn,
} from '../../games/link/review/eye';
import { momentsOf, stallsIn } from '../../games/link/review/moments';
import { playedBack } from '../../games/link/review/recording';
import { SIGHTS } from '../../games/link/review/sights';
import { RECENT_TAPES, type Tapes } from '../../store/formats/tapes';
import { MOST_STALLS, type Needs } from './rules';

/** The stalls of one game and then of the latest, and how each kind of pair goes. */
export function needsIn({ tapes, looks }: Tapes, first: string): Needs {
  const games = new Set([
    ...tapes.filter(({ id }) => id === first),
    ...tapes.slice(0, RECENT_TAPES),
  ]);
  const stalls = [];
  for (const tape of games) {
    if (stalls.length >= MOST_STALLS) break;
    if (tape.isShared) continue;
    const found = stallsIn(momentsOf(playedBack(tape) ?? []))?.moments ?? [];
    stalls.push(...found.filter(isWorthAnotherLook));
  }
  const recent = looks.slice(0, RECENT_LOOKS);
  return {
    stalls: stalls.slice(0, MOST_STALLS),
    weakest: weaknessIn(recent)?.sight,
    usualMs: Object.fromEntries(SIGHTS.map((sight) => [sight, figureFor(recent, sight).ms])),
  };
}
