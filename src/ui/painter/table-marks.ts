import type { Arrow, Scene } from './scene';
import { type Point, type Shape, boxAround, fillCircle, pointOf, strokeThrough } from './shape';

/** What lies on the table itself: a dot in each empty cell, and the arrows in the lane. */
export function tableMarks(scene: Scene): Shape[] {
  const { layout, pieces, arrows = [] } = scene;
  const { columns, rows, cell } = layout;
  const taken = new Set(pieces.map(({ spot: [x, y] }) => y * columns + x));
  // In a narrow lane, arrows under the board would run into the notice there.
  const below = layout.height - layout.top - rows * cell;
  const hasRoom = ({ spot }: Arrow): boolean => spot[1] < rows || below > cell * 0.6;
  const marks = arrows.filter(hasRoom).map((arrow) => arrowShape(scene, arrow));
  if (scene.hidesDots) return marks;
  for (let place = 0; place < columns * rows; place++) {
    if (taken.has(place)) continue;
    const at = pointOf(layout, [place % columns, Math.floor(place / columns)]);
    marks.push({
      key: `dot ${place}`,
      boxes: [boxAround(at, cell * 0.04 + 1)],
      draw: (pen) => fillCircle(pen, at, cell * 0.04, 'rgb(255 255 255 / 16%)'),
    });
  }
  return marks;
}

function arrowShape({ layout, style }: Scene, { spot, towards: [dx, dy] }: Arrow): Shape {
  const arm = Math.min(layout.lane[dx === 0 ? 0 : 1] * 0.45, layout.cell * 0.1);
  // Nearer to the board than a route runs, clear of the texts above and below.
  const [x, y] = pointOf({ ...layout, lane: [arm * 1.9, arm * 1.9] }, spot);
  const chevron = (ahead: number): Point[] =>
    [-1, 0, 1].map((side) => {
      const along = (ahead - Math.abs(side)) * arm;
      return [x + dx * along + dy * side * arm, y + dy * along + dx * side * arm];
    });
  return {
    key: `arrow ${spot.join()} ${dx} ${dy}`,
    boxes: [boxAround([x, y], arm * 2)],
    draw(pen) {
      pen.globalAlpha = style.isEasyOnEyes ? 1 : 0.7;
      for (const ahead of [-0.2, 1.2]) strokeThrough(pen, chevron(ahead), 'white', arm * 0.5);
    },
  };
}
