import { until } from './player';

/** It fits the editor's first grid, and has 34 tiles. */
export const HEART = ['.##.##.', '#######', '#######', '#######', '.#####.', '..###..', '...#...'];

/** Paints each run of `#` with one stroke of a finger. */
export async function draw(player, rows) {
  await player.page.evaluate('eyes.all("draft-board")[0]?.scrollIntoView({ block: "nearest" })');
  const lines = await until(async () => {
    const cells = await player.look('find', '[role=gridcell]');
    return (
      cells[0] &&
      Object.values(
        Object.fromEntries(cells.map(({ y }) => [`at ${y}`, cells.filter((cell) => cell.y === y)])),
      )
    );
  });
  for (const [row, signs] of rows.entries()) {
    for (const { index, 0: run } of signs.matchAll(/#+/g)) {
      const [from, to] = [index, index + run.length - 1].map((column) => lines[row][column]);
      await player.touch('touchStart', { x: from.x, y: from.y });
      if (to !== from) await player.touch('touchMove', { x: to.x, y: to.y });
      await player.touch('touchEnd');
    }
  }
}

/** A board or a drawing as rows, without its empty margin below. */
export async function shapeOf(player) {
  const rows = [];
  for (const { row, holds, name } of await player.cells()) {
    const sign = name.includes('frozen') ? '~' : ({ Empty: '.', Stone: '*' }[holds] ?? '#');
    rows[row - 1] = (rows[row - 1] ?? '') + sign;
  }
  return rows.slice(0, rows.findLastIndex((row) => /[^.]/.test(row)) + 1);
}
