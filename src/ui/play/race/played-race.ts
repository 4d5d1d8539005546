import { ownRun } from '../../../games/link/race/game';
import type { PlayedBoard } from '../link/played-board';

type Race = Parameters<typeof ownRun>[0];

/** One racer's board, for Review, with the others beside it. `names` goes by player. */
export function playedRace(
  race: Race,
  player: number,
  names: readonly string[],
  board?: string,
): Pick<PlayedBoard, 'position' | 'sharers'> {
  const all = race.state.map(({ history, tilesLeft }, each) => ({
    name: names[each] ?? '',
    moves: history.done,
    tilesLeft,
  }));
  return {
    position: ownRun(race, player, board),
    sharers: [...all.splice(player, 1), ...all],
  };
}
