/** A pen whose pixels Chromium keeps in main memory, safe from a lost context. WebKit does not. */
export function sketchPen(side: number): OffscreenCanvasRenderingContext2D {
  const pen = new OffscreenCanvas(side, side).getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('There is no room for another canvas');
  return pen;
}
