import { Match } from '../../../core/match';
import { recording } from '../../../core/move-source';
import type { Random } from '../../../core/random';
import { begin } from '../../../core/run';
import { relaxedGame } from '../../../games/link/play/game';
import type { LinkMatch } from '../../../games/link/play/link-mode';
import type { ChallengeSetup } from '.';

/** The rival's recorded moves, played again on the player's clock until the ghost is closed. */
export function startGhost(player: LinkMatch<ChallengeSetup>, random: Random): LinkMatch {
  const { board, rule, pictures, rival } = player.setup;
  const start = begin(relaxedGame, { board, rule, pictures }, player.state.terms);
  const inputs = { clock: player.playClock, random, sources: [recording(rival.moves)] };
  const ghost = new Match({ game: relaxedGame }, start, inputs);
  ghost.playUntil(player.elapsed);
  ghost.resume();
  return ghost;
}
