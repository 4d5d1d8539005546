import { type Scene, drawSnake } from './snake-drawing';

/** Draws the walls, the apple and the snake on a canvas whose unit is one cell. */
export function drawField(
  pen: CanvasRenderingContext2D,
  scene: Scene,
  apple: HTMLImageElement,
): void {
  const { state, view, palette } = scene;
  pen.clearRect(0, 0, view.columns, view.rows);

  const walls = state.setup.field.walls.map((wall) => view.spotOf(wall));
  const fillWalls = (colour: string, height: number): void => {
    pen.fillStyle = colour;
    pen.beginPath();
    for (const [x, y] of walls) pen.roundRect(x + 0.03, y + 0.03, 0.94, height, 0.22);
    pen.fill();
  };
  fillWalls(palette['stone-lip'], 0.94);
  fillWalls(palette.stone, 0.8);

  if (state.apple !== undefined && apple.naturalWidth > 0) {
    const [x, y] = view.spotOf(state.apple);
    pen.drawImage(apple, x - 0.08, y - 0.1, 1.16, 1.16);
  }
  drawSnake(pen, scene);
}
