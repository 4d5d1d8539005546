import { countTiles } from '../../../games/link/board/board';
import { parseBoard } from '../../../games/link/board/notation';
import { lookIn } from '../../../games/link/review/eye';
import type { Runner } from '../../../games/link/review/lead';
import { momentsOf } from '../../../games/link/review/moments';
import { playedBack, recordingOf } from '../../../games/link/review/recording';
import { type Tape, withLatest } from '../../../store/formats/tapes';
import type { GameStore } from '../../../store/game-store';
import { tapesOf } from '../../../store/tapes';
import type { PlayedBoard, Sharer } from './played-board';

/** Keeps a board for review, unless it has been kept. */
export async function keepTape(store: GameStore, id: string, played: PlayedBoard): Promise<void> {
  const shelf = await tapesOf(store);
  if (shelf.value.tapes.some((tape) => tape.id === id)) return;
  const { mode, level, date, category, position, comesAgain = false, sharers = [] } = played;
  const { run, state } = position;
  const endedAt = Date.now();
  const tape: Tape = {
    ...recordingOf(run),
    id,
    endedAt,
    mode,
    level,
    date,
    category,
    tiles: countTiles(parseBoard(run.setup.board)),
    isCleared: state.tilesLeft === 0,
    comesAgain,
    isShared: played.isShared,
    runners: runnersOf(sharers),
  };
  // After help in an earlier attempt, the player may know where the pairs are.
  const positions = category && !run.setup.helped ? playedBack(tape) : undefined;
  const look = positions && lookIn(momentsOf(positions));
  const looks = look ? [{ ...look, id, endedAt }] : [];
  void shelf.edit((kept) => withLatest(kept, { tapes: [tape], looks }));
}

function runnersOf(sharers: readonly Sharer[]): Runner[] {
  const all = sharers.map(({ name, moves, tilesLeft }) => {
    const times = moves.flatMap(({ at, move }) => (move.type === 'pair' ? at : []));
    return { name, times, pairs: tilesLeft === undefined ? 0 : times.length + tilesLeft / 2 };
  });
  const most = Math.max(...all.map(({ pairs }) => pairs));
  return all.map(({ name, times, pairs }) => ({
    name,
    headStart: most - pairs,
    times: times.join('.'),
  }));
}
