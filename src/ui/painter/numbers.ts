// Numbers on the board: what a link would be worth, and its steps as they are counted.

import { itemAt } from '../../core/lists';
import { easeOut, progress } from './easing';
import type { Frame } from './frame';
import { dottedLine } from './lines';
import type { Option, Spot } from './scene';
import { type Point, type Shape, keptOnCanvas, pointOf } from './shape';

export const STEP_MS = 32;
export const COUNT_MS = 1050;
const SWELL_MS = 110;

interface Tag {
  readonly text: string;
  readonly at: Point;
  /** In cells. */
  readonly height: number;
  readonly paint: string;
}

/** A number on a pill. It stays on the canvas, however narrow the lane is. */
function tagShape({ layout, style }: Frame, { text, at, height, paint }: Tag): Shape {
  const size = Math.round(height * layout.cell);
  const [halfWidth, half] = [Math.round(size * Math.max(0.5, 0.22 * text.length + 0.24)), size / 2];
  const x = keptOnCanvas(at[0], halfWidth + 1, layout.width);
  const y = keptOnCanvas(at[1], half + 1, layout.height);
  const reach = size * 0.05 + 1;
  return {
    key: `tag ${text} ${x} ${y} ${size} ${paint}`,
    boxes: [[x - halfWidth - reach, y - half - reach, x + halfWidth + reach, y + half + reach]],
    draw(pen) {
      pen.beginPath();
      pen.roundRect(x - halfWidth, y - half, 2 * halfWidth, size, half);
      pen.fillStyle = paint;
      pen.fill();
      pen.strokeStyle = pen.fillStyle = style.colours['tile-outline'];
      pen.lineWidth = size * 0.08;
      pen.stroke();
      pen.font = `800 ${size * 0.7}px system-ui, sans-serif`;
      pen.textAlign = 'center';
      pen.textBaseline = 'alphabetic';
      pen.fillText(text, x, y + size * 0.25, 2 * halfWidth - size * 0.2);
    },
  };
}

/** The best is drawn last, over any stretch that it shares with another. */
export function optionShapes(frame: Frame, options: readonly Option[]): Shape[] {
  const { layout, style } = frame;
  const paintOf = ({ isBest }: Option): string => style.colours[isBest ? 'combo-0' : 'tile'];
  const tagOf = (option: Option): Shape | [] => {
    if (!option.tag) return [];
    const [x, y] = pointOf(layout, itemAt(option.corners, option.corners.length - 1));
    const at = [x, y + layout.cell * 0.26] as const;
    return tagShape(frame, { text: option.tag, at, height: 0.42, paint: paintOf(option) });
  };
  const bestLast = options.toSorted((a, b) => Number(a.isBest) - Number(b.isBest));
  return [
    ...bestLast.map((option) => dottedLine(frame, option.corners, paintOf(option))),
    ...bestLast.flatMap(tagOf),
  ];
}

/** Each step's number swells up in turn. Without motion they all stand at once. */
export function countedSteps(frame: Frame, spots: readonly Spot[], age: number): Shape[] {
  const { layout, style } = frame;
  const left = 1 - progress(age - COUNT_MS + SWELL_MS, SWELL_MS);
  return spots.flatMap((spot, index) => {
    const swell = style.isStill ? 1 : easeOut(progress(age - index * STEP_MS, SWELL_MS)) * left;
    if (swell < 0.2) return [];
    const tag = { text: String(index + 1), at: pointOf(layout, spot), height: 0.4 * swell };
    return tagShape(frame, { ...tag, paint: style.colours.hint });
  });
}
