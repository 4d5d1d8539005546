import { formatBoard } from '../../src/games/link/board/notation';
import { afterEntry } from '../../src/modes/room/rules';
import { EMPTY_ROOM } from '../../src/modes/room/rules/room';
import { RoomTable } from './room';

/** A race with sliding tiles, a head start and props, and then a team's board. */
export function sampleEvening() {
  const table = new RoomTable(3);
  table.act(1, { type: 'look', name: 'Mei', animal: 'koala' });
  table.act(0, { type: 'head-start', seat: 2, headStart: 'small' });
  table.start({ size: 'small', rule: 'down' });
  while (!table.round.isOver) {
    for (const seat of [0, 1, 2].filter((each) => table.boardOf(each).tilesLeft > 0)) {
      table.playPairs(seat, 1, 400 + 300 * seat);
      if (table.boardOf(seat).props[0]) table.move(seat, { type: 'prop', slot: 0 });
    }
  }
  table.start({ game: 'team' }).playPairs(1, 10).playPairs(2);
  return table;
}

/** All that two phones must agree on, halfway through each round and at its end. */
export function summaryOf(entries) {
  const summaries = [];
  entries.reduce((before, entry) => {
    const room = afterEntry(before, entry) ?? before;
    const { round, seats, bestTimes, teamSize } = room;
    if (round && (entry.n % 25 === 0 || (round.isOver && !before.round.isOver))) {
      const boards = [round.state].flat().map(({ board, props, attacks, combo, cloud, meter }) => ({
        board: formatBoard(board),
        ...{ props, attacks, combo, cloud, meter },
      }));
      summaries.push({ boards, seats, bestTimes, teamSize });
    }
    return room;
  }, EMPTY_ROOM);
  return JSON.parse(JSON.stringify(summaries));
}
