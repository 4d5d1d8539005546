import type { Reactions } from '../../../ui/play/race/reactions';
import type { RoomVisit } from '../visit';

/** A room's reactions, with each seat as the player that `playerOf` gives. */
export function reactionsIn(visit: RoomVisit, playerOf: (seat: number) => number): Reactions {
  return {
    listen: (listener) =>
      visit.gestures.listen((gesture) => {
        if (gesture.type === 'react')
          listener({ player: playerOf(gesture.seat), reaction: gesture.reaction });
      }),
  };
}
