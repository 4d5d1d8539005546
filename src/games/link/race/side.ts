import { itemAt } from '../../../core/lists';
import type { Match } from '../../../core/match';
import type { PlayerSide } from '../play/controller';
import type { LinkMove } from '../play/state';
import type { RacerMove, RacingSetup } from './game';
import type { Racers } from './standings';

/** What the screens ask of a race, whatever drives it. */
export interface RacingMatch<Setup extends RacingSetup = RacingSetup> extends Pick<
  Match<Setup, Racers, RacerMove>,
  | 'state'
  | 'setup'
  | 'elapsed'
  | 'isPlaying'
  | 'isInPlay'
  | 'isPaused'
  | 'countdown'
  | 'changed'
  | 'ticked'
  | 'moved'
  | 'play'
> {
  readonly isLive?: PlayerSide['isLive'];
}

/** Nobody may move during the countdown. */
export const isUnderWay = (match: RacingMatch): boolean => match.isInPlay && match.countdown === 0;

/** What a move does to its player's board. A compass is a pair like any other there. */
function onTheBoard({ move }: RacerMove): LinkMove | undefined {
  return move.type === 'prop' ? move.pair && { type: 'pair', pair: move.pair } : move;
}

/** One player's view of a race, for a controller of their own. */
export function sideOf(match: RacingMatch, player: number): PlayerSide {
  return {
    get state() {
      return itemAt(match.state, player);
    },
    get elapsed() {
      return match.elapsed;
    },
    get isInPlay() {
      return isUnderWay(match);
    },
    isLive: match.isLive,
    play: (move) => match.play({ player, move }),
    // The others' moves would draw this board again, several times a second.
    changed: {
      listen(listener) {
        let heard = match.state[player];
        return match.changed.listen(() => {
          if (heard === match.state[player]) return;
          heard = match.state[player];
          listener();
        });
      },
    },
    moved: {
      listen: (listener) =>
        match.moved.listen((moved) => {
          const move = moved.move.player === player && onTheBoard(moved.move);
          if (!move) return;
          listener({
            move,
            before: itemAt(moved.before, player),
            after: itemAt(moved.after, player),
          });
        }),
    },
  };
}
