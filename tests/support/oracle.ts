// A slow reading of the rules on plain strings. It shares no code with the engine.

const DIRECTIONS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

/** Rows of cells, each a face with its mark before it. */
const gridOf = (rows) =>
  rows.map((row) =>
    row
      .match(/(\(\d+\)|[~_=])?./g)
      .map((cell) => cell.replace(/[a-z]/, (c) => `~${c.toUpperCase()}`)),
  );
const written = (grid) =>
  grid.map((row) => row.join('').replace(/~([A-Z])/g, (_, c) => c.toLowerCase()));

const slides = (cell) => !/^[.*~]/.test(cell);
const isPickable = (cell) => !/^[.*~=]/.test(cell);

/** Walks every line of at most two turns and returns the best `{ turns, steps }`, or null. */
export const oracleRoute = (rows, pair) => (isBurnt(rows) ? null : routeOn(gridOf(rows), pair));

const isBurnt = (rows) => rows.join().includes('(0)');

function routeOn(grid, [[fromX, fromY], [toX, toY]]) {
  const [from, to] = [grid[fromY][fromX], grid[toY][toX]];
  const areTwins = isPickable(from) && isPickable(to) && from.at(-1) === to.at(-1);
  if (!areTwins || (fromX === toX && fromY === toY)) return null;
  const isOpen = (x, y) =>
    x >= -1 && y >= -1 && x <= grid[0].length && y <= grid.length && (grid[y]?.[x] ?? '.') === '.';

  const found = [];
  const walk = (x, y, [dx, dy], turns, steps) => {
    if (x === toX && y === toY) found.push({ turns, steps });
    if (!isOpen(x, y)) return;
    walk(x + dx, y + dy, [dx, dy], turns, steps + 1);
    if (turns === 2) return;
    walk(x + dy, y + dx, [dy, dx], turns + 1, steps + 1);
    walk(x - dy, y - dx, [-dy, -dx], turns + 1, steps + 1);
  };
  for (const [dx, dy] of DIRECTIONS) walk(fromX + dx, fromY + dy, [dx, dy], 0, 1);
  return found.sort((a, b) => a.turns - b.turns || a.steps - b.steps)[0] ?? null;
}

export function oracleMoves(rows) {
  const grid = isBurnt(rows) ? [] : gridOf(rows);
  const tiles = grid.flatMap((row, y) =>
    row.flatMap((cell, x) => (isPickable(cell) ? [[x, y]] : [])),
  );
  return tiles
    .flatMap((from, index) => tiles.slice(index + 1).map((to) => [from, to]))
    .filter((pair) => routeOn(grid, pair));
}

/** For each pass of a rule: the step that a tile at x, y wants to take. */
function passesOf(rule, width, height) {
  const [midX, midY] = [Math.floor(width / 2), Math.floor(height / 2)];
  const towardsMiddle = (at, middle) => (at < middle - 1 ? 1 : at > middle ? -1 : 0);
  const single = {
    down: () => [0, 1],
    up: () => [0, -1],
    left: () => [-1, 0],
    right: () => [1, 0],
    'split-x': (x) => [x < midX ? -1 : 1, 0],
    'split-y': (x, y) => [0, y < midY ? -1 : 1],
    'close-x': (x) => [towardsMiddle(x, midX), 0],
    'close-y': (x, y) => [0, towardsMiddle(y, midY)],
    'shear-x': (x, y) => [y < midY ? -1 : 1, 0],
    'shear-y': (x) => [0, x < midX ? 1 : -1],
  };
  const named = { still: [], outward: ['split-y', 'split-x'], inward: ['close-y', 'close-x'] };
  return (named[rule] ?? (single[rule] ? [rule] : rule.split('-'))).map((name) => single[name]);
}

/** Removes a pair, changes the marks, then nudges tiles a cell at a time until all rest. */
export function oracleAfter(rows, pair, rule) {
  const cut = gridOf(rows);
  for (const [x, y] of pair) {
    cut[y][x] = '.';
    for (const [dx, dy] of DIRECTIONS) {
      if (cut[y + dy]?.[x + dx]) cut[y + dy][x + dx] = cut[y + dy][x + dx].replace(/[~_]/, '');
    }
  }
  const hasKeys = cut.flat().includes('+');
  const grid = cut.map((row) =>
    row.map((cell) => (hasKeys ? cell : cell.replace('=', '')).replace(/\d+(?=\))/, (n) => n - 1)),
  );
  const nudge = (stepOf) => {
    let moved = false;
    grid.forEach((row, y) =>
      row.forEach((cell, x) => {
        const [dx, dy] = stepOf(x, y);
        if (!slides(cell) || grid[y + dy]?.[x + dx] !== '.') return;
        [grid[y + dy][x + dx], row[x], moved] = [cell, '.', true];
      }),
    );
    return moved;
  };
  for (let moved = true; moved;) {
    moved = false;
    for (const pass of passesOf(rule, grid[0].length, grid.length)) {
      while (nudge(pass)) moved = true;
    }
  }
  return written(grid);
}

export const isCleared = (rows) => !/[a-z\d+]/i.test(rows.join(''));

/** Whether a list of moves, given as the engine's places, is legal throughout and clears. */
export function oracleAccepts(rows, moves, rule) {
  const width = gridOf(rows)[0].length;
  for (const move of moves) {
    const pair = move.map((place) => [place % width, Math.floor(place / width)]);
    if (!oracleRoute(rows, pair)) return false;
    rows = oracleAfter(rows, pair, rule);
  }
  return isCleared(rows);
}

/** Whether any order of moves clears the board, by exhaustive search. */
export function oracleCanWin(rows, rule, lost = new Set()) {
  if (isCleared(rows)) return true;
  if (lost.has(rows.join())) return false;
  lost.add(rows.join());
  return oracleMoves(rows).some((pair) => oracleCanWin(oracleAfter(rows, pair, rule), rule, lost));
}
