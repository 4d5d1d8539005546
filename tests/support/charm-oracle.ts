// A slow reading of the sentences of Charms. It shares no code with the rules, and is told only the
// numbers in those sentences.

const [WIDTH, HEIGHT] = [6, 8];
const AROUND = [
  [0, -1],
  [-1, 0],
  [1, 0],
  [0, 1],
];

const isInside = ([x, y]) => x >= 0 && y >= 0 && x < WIDTH && y < HEIGHT;
const count = (items, test) => items.filter(test).length;
const isOnEdge = ([x, y]) => x === 0 || y === 0 || x === WIDTH - 1 || y === HEIGHT - 1;
const isCorner = ([x, y]) => [0, WIDTH - 1].includes(x) && [0, HEIGHT - 1].includes(y);

/** One board. `hand` is `{ id, amount, growth }` for each charm that is not silenced. */
export class OracleBoard {
  made = [];
  score = 0;

  constructor({ board, gilded }, hand, guardian, links) {
    this.hand = hand;
    this.isGuarded = Boolean(guardian);
    this.guardian = this.amountOf('shield') ? undefined : guardian;
    this.linksLeft = links + this.amountOf('encore') - (this.guardian === 'vampire' ? 2 : 0);
    this.grid = board.split('-').map((row, y) =>
      [...row].map((sign, x) => {
        if (sign === '.') return null;
        if (sign === '*') return { isStone: true };
        const gold = gilded.includes(y * WIDTH + x) ? 'gold' : undefined;
        return { face: sign.toUpperCase(), isFrozen: sign !== sign.toUpperCase(), gold };
      }),
    );
  }

  amountOf(id) {
    return this.hand.find((held) => held.id === id)?.amount ?? 0;
  }

  at([x, y]) {
    return this.grid[y]?.[x];
  }

  isLoose(point) {
    return Boolean(this.at(point)?.face) && !this.at(point).isFrozen;
  }

  toString() {
    const signOf = (cell) =>
      !cell ? '.' : cell.isStone ? '*' : cell.isFrozen ? cell.face.toLowerCase() : cell.face;
    return this.grid.map((row) => row.map(signOf).join('')).join('-');
  }

  /** By `from,to`, every best path of each pair that can be linked. A path lists each point on it. */
  links() {
    const links = new Map();
    for (let place = 0; place < WIDTH * HEIGHT; place++) {
      const from = [place % WIDTH, Math.floor(place / WIDTH)];
      for (const path of this.isLoose(from) ? this.#pathsFrom(from) : []) {
        const [x, y] = path.points.at(-1);
        const faces = [this.at(from).face, this.at([x, y]).face];
        if (y * WIDTH + x <= place || (faces[0] !== faces[1] && !faces.includes('9'))) continue;
        const key = `${place},${y * WIDTH + x}`;
        links.set(key, [...(links.get(key) ?? []), path]);
      }
    }
    const costOf = ({ bends, points }) => bends.length * 100 + points.length;
    for (const [key, paths] of links) {
      const best = paths.filter((path) => paths.every((other) => costOf(path) <= costOf(other)));
      const turns = best[0].bends.length;
      const isRepeat = this.guardian === 'genie' && turns === this.made.at(-1)?.turns;
      if (isRepeat) links.delete(key);
      else links.set(key, best);
    }
    return links;
  }

  #pathsFrom(start) {
    const mayWind = count(this.made, ({ turns }) => turns === 3) < this.amountOf('serpent');
    const mostTurns = this.guardian === 'goblin' ? 1 : mayWind ? 3 : 2;
    const paths = [];
    const walk = (points, [dx, dy], bends) => {
      const [x, y] = [points.at(-1)[0] + dx, points.at(-1)[1] + dy];
      const further = [...points, [x, y]];
      if (this.isLoose([x, y])) paths.push({ points: further, bends });
      const isOnRing = x >= -1 && y >= -1 && x <= WIDTH && y <= HEIGHT && this.guardian !== 'ogre';
      if (isInside([x, y]) ? this.at([x, y]) : !isOnRing) return;
      walk(further, [dx, dy], bends);
      if (bends.length === mostTurns) return;
      walk(further, [dy, -dx], [...bends, 'left']);
      walk(further, [-dy, dx], [...bends, 'right']);
    };
    for (const way of AROUND) walk([start], way, []);
    return paths;
  }

  #factsOf({ points, bends }) {
    const [ends, between] = [[points[0], points.at(-1)], points.slice(1, -1)];
    const steps = points.length - 1;
    const touched = between
      .flatMap(([x, y]) => AROUND.map(([dx, dy]) => [x + dx, y + dy]))
      .filter((point) => this.isLoose(point) && !ends.some((end) => `${end}` === `${point}`));
    const beside = touched.filter(
      (a, index) => touched.findIndex((b) => `${a}` === `${b}`) === index,
    );
    const twinBefore = (point, index) =>
      this.at(point).face !== '9' &&
      beside.slice(0, index).find((other) => this.at(other).face === this.at(point).face);
    const second = steps >= 8 && this.amountOf('firecracker') ? beside.findIndex(twinBefore) : -1;
    return {
      ends,
      between,
      beside,
      steps,
      bends,
      turns: bends.length,
      isOutside: !points.every(isInside),
      face: ends.map((end) => this.at(end).face).find((face) => face !== '9') ?? '9',
      isFree: steps < 4 && count(this.made, (link) => link.isFree) < this.amountOf('sandal'),
      blast: second < 0 ? [] : [twinBefore(beside[second], second), beside[second]],
    };
  }

  worthOf(path) {
    const link = this.#factsOf(path);
    const effects = this.hand.map((held) => this.#effectOf(held, link));
    const sum = (part) => effects.reduce((total, effect) => total + Number(effect?.[part] ?? 0), 0);
    const points =
      (this.guardian === 'dragon' ? Math.min(link.steps, 5) : link.steps) + sum('points');
    let multiplier = link.turns + 1 + sum('multiplier');
    for (const effect of effects)
      if (effect?.times) multiplier = Math.ceil(multiplier * effect.times);
    return points * multiplier;
  }

  #effectOf(
    { id, amount: n, growth },
    { ends, between, steps, turns, bends, isOutside, face, isFree, blast },
  ) {
    const { made } = this;
    const last = made.at(-1);
    const lengths = [...made.map((link) => link.steps), steps];
    let climb = 0;
    while (lengths.at(-1 - climb) > lengths.at(-2 - climb)) climb++;
    const grown = (test, every = n) => Math.floor((growth + count(made, test)) / every);
    const gold = { times: [0, 2, 4][count(ends, (end) => this.at(end).gold === id)] };
    const isInPond = ([x, y]) => x >= 2 && x <= 3 && y >= 2 && y <= 5;
    return {
      arrow: { multiplier: turns === 0 && n * steps },
      square: { multiplier: turns === 1 && n },
      streamer: { points: isOutside && n },
      cog: { points: turns * n },
      hearth: { times: !isOutside && n },
      dizzy: { times: bends.includes('left') && bends.includes('right') && n },
      tower: { multiplier: (ends[0][0] === ends[1][0] || ends[0][1] === ends[1][1]) && n },
      brick: { multiplier: count(ends, isCorner) * n },
      pearl: { points: (2 - count(ends, isOnEdge)) * n },
      paws: { points: count(between, isInside) * n },
      pin: { points: steps < 5 && n },
      spiral: { multiplier: steps % 2 && n },
      scales: { points: !(steps % 2) && n },
      thread: { times: steps > 7 && n },
      abacus: { times: Number.isInteger(steps / 3) && n },
      mouse: { times: last?.steps > steps && n },
      seven: { times: steps === 7 && n },
      ruler: { multiplier: steps > 7 && (steps - 7) * n },
      climb: { multiplier: climb * n },
      echo: { times: last?.face === face && n },
      drum: { times: (made.length + 1) % 3 === 0 && n },
      sunrise: { multiplier: made.length + 1 <= 3 && n },
      bouquet: { points: !made.map((link) => link.face).includes(face) && n },
      mirror: { times: last?.steps === steps && n },
      balance: { times: last && last.turns !== turns && n },
      finale: { times: this.linksLeft - (isFree ? 0 : 1) === 0 && n },
      egg: { points: n + growth * n },
      candle: { points: n > 2 * growth && n - 2 * growth },
      bamboo: { points: n * grown((link) => link.isOutside, 2) },
      purse: { multiplier: grown(() => false) },
      coral: { multiplier: grown((link) => !link.isOutside) },
      crown: { multiplier: grown((link) => link.steps > 8) },
      gold,
      wand: gold,
      lotus: { multiplier: between.some(isInPond) && n },
      chime: { points: !isOutside && n },
      shield: { times: this.isGuarded && n },
      firecracker: { points: blast.length > 0 && n },
    }[id];
  }

  play(path) {
    const link = this.#factsOf(path);
    this.score += this.worthOf(path);
    const plain = link.isOutside ? [] : link.beside.filter((point) => !this.at(point).gold);
    for (const point of plain.slice(0, this.amountOf('wand'))) this.at(point).gold = 'wand';
    for (const [x, y] of [...link.ends, ...link.blast]) {
      this.grid[y][x] = null;
      for (const [dx, dy] of AROUND)
        if (this.at([x + dx, y + dy])) this.at([x + dx, y + dy]).isFrozen = false;
    }
    this.made.push(link);
    if (!link.isFree) this.linksLeft--;
    if (this.guardian === 'troll') this.#slide(() => [0, 1]);
    else if (this.amountOf('chime')) this.#slide((x) => [x < WIDTH / 2 ? -1 : 1, 0]);
  }

  #slide(wayAt) {
    for (let round = 0; round < HEIGHT; round++) {
      this.grid.forEach((row, y) =>
        row.forEach((cell, x) => {
          const [dx, dy] = wayAt(x);
          if (!this.isLoose([x, y]) || this.at([x + dx, y + dy]) !== null) return;
          [this.grid[y + dy][x + dx], row[x]] = [cell, null];
        }),
      );
    }
  }
}

/** The path of the oracle's that has a route's corners on it, if the route is one of the best. */
export function pathAlong(paths, route) {
  return paths?.find(({ points }) =>
    route.every((corner) => points.some((point) => `${point}` === `${corner}`)),
  );
}
