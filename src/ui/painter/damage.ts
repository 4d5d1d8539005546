import type { Size } from '../../core/size';
import type { Box, Shape } from './shape';

export const overlap = (a: Box, b: Box): boolean =>
  a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];

/** The boxes of the shapes that are in only one of two frames. */
export function changedBoxes(before: readonly Shape[], after: readonly Shape[]): Box[] {
  const missingFrom = (others: readonly Shape[], shapes: readonly Shape[]): Box[] => {
    const keys = new Set(others.map(({ key }) => key));
    return shapes.flatMap(({ key, boxes }) => (key && keys.has(key) ? [] : boxes));
  };
  return [...missingFrom(before, after), ...missingFrom(after, before)];
}

/** A few boxes that cover these and do not overlap, made of square patches of whole pixels. */
export function patchesOver(boxes: readonly Box[], { width, height }: Size, patch: number): Box[] {
  const [columns, rows] = [Math.ceil(width / patch), Math.ceil(height / patch)];
  // A column more, which stays clean and so ends each run.
  const stride = columns + 1;
  const isDirty = new Uint8Array(stride * rows);
  for (const [left, top, right, bottom] of boxes) {
    const from = Math.max(0, Math.floor(left / patch));
    const to = Math.min(columns, Math.ceil(right / patch));
    for (let row = Math.max(0, Math.floor(top / patch)); row < bottom / patch; row++) {
      if (from < to) isDirty.fill(1, row * stride + from, row * stride + to);
    }
  }

  const patches: [...Box][] = [];
  for (let start = isDirty.indexOf(1); start >= 0;) {
    const end = isDirty.indexOf(0, start);
    const [left, right] = [(start % stride) * patch, (end % stride) * patch];
    const top = Math.floor(start / stride) * patch;
    const above = patches.find((box) => box[0] === left && box[2] === right && box[3] === top);
    if (above) above[3] += patch;
    else patches.push([left, top, right, top + patch]);
    start = isDirty.indexOf(1, end);
  }
  return patches;
}
