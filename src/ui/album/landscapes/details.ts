// Paths for the small things in a landscape.
import { range } from '../../../core/lists';
import { randomBelow, seededRandom } from '../../../core/random';
import type { Detail } from '../postcards/landscape';
import { CARD } from '../postcards/outlines';

const DOT = 'h.1';

/** One small mark, many times over, between two levels. */
export function scattered(count: number, top: number, bottom: number, mark = DOT): string {
  const random = seededRandom(count + top);
  const place = (index: number): string =>
    `M${Math.round(((index + random()) * CARD.width) / count)} ${top + randomBelow(bottom - top, random)}`;
  return range(count)
    .map((index) => place(index) + mark)
    .join('');
}

export const STARS: readonly Detail[] = [
  [scattered(46, 3, 110), '#ffffff99', 1],
  [scattered(13, 5, 90), '#fff6d5', 1.9],
];

export const SNOW: Detail = [scattered(44, 4, 190), '#ffffffdd', 2.4];

/** The sun's light on water, from a level downwards. */
export function glints(x: number, top: number): string {
  const glint = (row: number): string => {
    const width = 14 + ((row * 17) % 30);
    return `M${x - width / 2 + (row % 2 ? 5 : -4)} ${top + 5 * row}h${width}`;
  };
  return range(7).map(glint).join('');
}

export function firework(x: number, y: number, radius: number, colour: string): Detail[] {
  const rays = (from: number, to: number, turn: number): string =>
    range(16)
      .map((ray) => {
        const angle = ((ray + turn) * Math.PI) / 8;
        const at = (share: number): string =>
          [x + Math.cos(angle) * radius * share, y + Math.sin(angle) * radius * share]
            .map((length) => length.toFixed(1))
            .join();
        return `M${at(from)}L${at(to)}`;
      })
      .join('');
  return [
    [rays(0.42, 0.86, 0), colour, radius / 22],
    [rays(1, 1.01, 0), colour, radius / 13],
    [rays(0.16, 0.52, 0.5), '#fff6d5', radius / 32],
  ];
}

/** Stalks at these places, with their joints and leaves. */
export function bamboo(places: readonly number[], colour: string, width: number): Detail[] {
  const joints = places.flatMap((x) =>
    range(6).map((joint) => [x, joint * 34 + (x % 23)] as const),
  );
  const leaves = joints
    .filter(([x, y]) => y < 110 && (x + y) % 3 > 0)
    .map(([x, y]) => {
      const reach = (x + y) % 2 ? 26 : -26;
      const leaf = (drop: number): string =>
        `M${x} ${y}q${reach / 2} ${drop / 2 - 7} ${reach} ${drop}q${-reach / 2} ${2 - drop / 2} ${-reach} ${-drop}`;
      return leaf(-5) + leaf(11);
    });
  return [
    [places.map((x) => `M${x} 0V${CARD.height}`).join(''), colour, width],
    [leaves.join(''), colour],
    [joints.map(([x, y]) => `M${x - width / 2} ${y}h${width}`).join(''), '#f4ffd0aa', 1.3],
  ];
}

/** Rings that are seen from the side, one inside the other. */
export function ripples(x: number, y: number, radii: readonly number[]): string {
  const ring = (radius: number): string => {
    const half = `a${radius} ${radius / 4} 0 1 0`;
    return `M${x - radius} ${y}${half} ${2 * radius} 0${half} ${-2 * radius} 0`;
  };
  return radii.map(ring).join('');
}

export function rainbow(x: number, y: number, radius: number): Detail[] {
  return ['#ff7b7b', '#ffc15e', '#fff38a', '#7fe0a0', '#7db8ff', '#b694ff'].map((colour, band) => {
    const own = radius - 4 * band;
    return [`M${x - own} ${y}a${own} ${own} 0 0 1 ${2 * own} 0`, `${colour}b0`, 4];
  });
}

/** Lit windows, side by side in rows. Some stay dark. */
export function windows(top: number, rows: number, step: number): string {
  const columns = Math.ceil(CARD.width / step) + 1;
  return range(rows * columns)
    .filter((index) => (index * index) % 7 < 2)
    .map(
      (index) =>
        `M${(index % columns) * step - 1} ${top + 7 * Math.floor(index / columns)}h2.4v3.4h-2.4z`,
    )
    .join('');
}
