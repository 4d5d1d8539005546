/** A pen whose pixels are in main memory, where a lost graphics context cannot wipe them. */
export function sketchPen(side: number): OffscreenCanvasRenderingContext2D {
  const pen = new OffscreenCanvas(side, side).getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('There is no room for another canvas');
  return pen;
}
