import { itemAt, range } from '../../../core/lists';
import { LARGEST, cellsOf } from '../../../games/link/made/draft';
import { sketchPen } from '../../../ui/painter/sketch-pen';

const FONT_PX = 120;
const SIDE_PX = 2 * FONT_PX;
const LETTER = { weight: 700, width: 8, height: 10 };
/** Bold strokes would run together. */
const HAN = { weight: 400, width: LARGEST.width, height: 13 };
/** How far a line of the grid may move to meet a stroke's edge, in cells. */
const PLAY = 0.45;
const PASSES = 4;

/** The pixels at which the columns, and the rows, begin and end. */
type Lines = readonly [xs: number[], ys: number[]];

/** The ink in a box, in whole pixels. */
type Ink = (left: number, top: number, right: number, bottom: number) => number;

/** The shape of a text's first character in the system's font, with an even number of tiles. */
export function drawingOfCharacter(text: string): string | undefined {
  const [character = ''] = text.trim().normalize();
  const room = /\p{sc=Han}/u.test(character) ? HAN : LETTER;
  const ink = inkOf(character, room.weight);
  const columns = range(SIDE_PX).filter((x) => ink(x, 0, x + 1, SIDE_PX) > 1);
  const rows = range(SIDE_PX).filter((y) => ink(0, y, SIDE_PX, y + 1) > 1);
  if (columns.length === 0 || rows.length === 0) return undefined;
  const lines: Lines = [
    evenLines(columns, rows, room.width),
    evenLines(rows, columns, room.height),
  ];
  fitToStrokes(lines, ink);
  const [width, height] = [lines[0].length - 1, lines[1].length - 1];
  return cellsOf({ width, height, signs: tilesOf(cellsIn(lines, ink).map(({ share }) => share)) });
}

function inkOf(character: string, weight: number): Ink {
  const pen = sketchPen(SIDE_PX);
  pen.font = `${weight} ${FONT_PX}px system-ui, sans-serif`;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.fillText(character, FONT_PX, FONT_PX);
  const { data } = pen.getImageData(0, 0, SIDE_PX, SIDE_PX);
  // For each corner, all the ink above it and to its left.
  const sums = new Float64Array((SIDE_PX + 1) ** 2);
  const sum = (x: number, y: number): number => sums[y * (SIDE_PX + 1) + x] ?? 0;
  for (const y of range(SIDE_PX))
    for (const x of range(SIDE_PX)) {
      const own = (data[4 * (y * SIDE_PX + x) + 3] ?? 0) / 255;
      sums[(y + 1) * (SIDE_PX + 1) + x + 1] = own + sum(x, y + 1) + sum(x + 1, y) - sum(x, y);
    }
  return (left, top, right, bottom) =>
    sum(right, bottom) - sum(left, bottom) - sum(right, top) + sum(left, top);
}

/** A narrow or a flat character, such as I or 一, takes only part of the room. */
function evenLines(
  inked: readonly number[],
  across: readonly number[],
  mostCells: number,
): number[] {
  const lengthOf = (pixels: readonly number[]): number =>
    Math.max(...pixels) - Math.min(...pixels) + 1;
  const share = Math.min(1, (1.35 * lengthOf(inked)) / lengthOf(across));
  const cells = Math.max(2, Math.round(mostCells * share));
  return range(cells + 1).map(
    (line) => itemAt(inked, 0) + Math.round((line * lengthOf(inked)) / cells),
  );
}

/** A stroke that straddles two cells would fill neither, so each line moves to where it blurs least. */
function fitToStrokes(lines: Lines, ink: Ink): void {
  const blur = (): number =>
    cellsIn(lines, ink).reduce((sum, { share, area }) => sum + area * share * (1 - share), 0);
  const even = structuredClone(lines);
  for (let pass = 0; pass < PASSES; pass++)
    for (const [axis, own] of lines.entries()) {
      const homes = itemAt(even, axis);
      const play = Math.floor(PLAY * (itemAt(homes, 1) - itemAt(homes, 0)));
      for (const line of range(own.length - 1).slice(1)) {
        const tries = range(2 * play + 1).map((step) => {
          const at = (own[line] = itemAt(homes, line) - play + step);
          return { at, blur: blur() };
        });
        own[line] = itemAt(
          tries.sort((a, b) => a.blur - b.blur),
          0,
        ).at;
      }
    }
}

function cellsIn([xs, ys]: Lines, ink: Ink): { share: number; area: number }[] {
  return ys.slice(1).flatMap((bottom, row) =>
    xs.slice(1).map((right, column) => {
      const [left, top] = [itemAt(xs, column), itemAt(ys, row)];
      const area = Math.max(1, (right - left) * (bottom - top));
      return { share: ink(left, top, right, bottom) / area, area };
    }),
  );
}

/** The most inked cells, as many as the character covers. */
function tilesOf(shares: readonly number[]): string[] {
  const count = Math.max(2, 2 * Math.round(shares.filter((share) => share > 0.42).length / 2));
  const inked = range(shares.length)
    .sort((a, b) => (shares[b] ?? 0) - (shares[a] ?? 0))
    .slice(0, count);
  return shares.map((_, place) => (inked.includes(place) ? 'A' : '.'));
}
