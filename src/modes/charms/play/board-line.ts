import { msg, str } from '@lit/localize';
import { contrastOn } from '../../../games/link/charms/lesson';
import { type Obstacle, hasFreeLink } from '../../../games/link/charms/moves';
import { type Play, type RunState, guardianOf } from '../../../games/link/charms/state';
import { worthOf } from '../../../games/link/charms/sum';
import { formatNumber } from '../../../ui/kit/words/format';
import type { GuideLine } from '../../../ui/play/link/link-parts';
import { comingGuardianInWords, guardianLook } from '../words/guardian-words';

/** The last step stays for this many links. */
const LESSON_LINKS = 3;

/** On a newcomer's first board: choose a tile, compare its twins, and see what the score is made of. */
export function lessonOn({ board, deal }: Play, chosen: number | undefined): GuideLine | undefined {
  if (board.made.length > LESSON_LINKS) return undefined;
  const contrast = board.made.length === 0 && contrastOn(board);
  if (!contrast)
    return {
      words: msg(
        str`3/3 A link scores steps × (turns + 1). Reach ${deal.target} before your links run out.`,
      ),
    };
  const { place, near, far } = contrast;
  if (chosen !== place)
    return {
      words: msg('1/3 Here the nearest pair is the worst. Tap the glowing tile.'),
      places: [place],
    };
  const [poor, rich] = [worthOf(near, board), worthOf(far, board)];
  return {
    words: msg(
      str`2/3 The twin beside it is worth ${poor}, and the far one ${rich}. Take the far one.`,
    ),
    places: far.pair,
  };
}

/** The rule that this board's guardian bends. */
function guardianInWords({ setup, number }: RunState, { board }: Play): string | undefined {
  const guardian = guardianOf(setup, number);
  if (!guardian || board.laws.liftsGuardian) return undefined;
  const { name, words } = guardianLook(guardian);
  return msg(str`${name}: ${words}`);
}

/** The line under a board that does not teach. */
export function usualLine(run: RunState, play: Play): string | undefined {
  const { board, deal } = play;
  if (board.linksLeft === 1 && !hasFreeLink(board))
    return msg(str`Last link. It must score ${formatNumber(deal.target - board.score)}.`);
  if (board.isGuarded) return guardianInWords(run, play);
  return board.made.length === 0 ? comingGuardianInWords(run.setup, run.number) : undefined;
}

export function obstacleInWords(obstacle: Obstacle, run: RunState, play: Play): string | undefined {
  if (obstacle !== 'no-route') return guardianInWords(run, play);
  const { mostTurns, windingRoutes } = play.board.laws;
  return mostTurns === 2 && windingRoutes === 0
    ? msg('No route: the line may turn only twice.')
    : msg('No route joins these two.');
}
