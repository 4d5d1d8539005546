import { expose } from 'comlink';
import { imageDimensionsFromData } from 'image-dimensions';
import { type Frame, firstFrame, movedFrame } from '../core/photo-frame';
import type { Size } from '../core/size';
import { COPY_LIMITS, PHOTO_LIMITS } from '../store/formats/photo';
import type { Cutting, Darkroom, Jpeg } from '../store/platform';

/** Sharp on the largest tile of a phone with three pixels a point. */
const TILE_PX = 224;
const THUMB_PX = 6;
const QUALITY = 0.84;
/** JPEG has no transparency, so that shows a tile's ivory. */
const BACKING = '#fffdf6';

type Source = ImageBitmap | OffscreenCanvas;

function scaled(
  source: Source,
  { width, height }: Size,
  frame?: Frame,
): OffscreenCanvasRenderingContext2D {
  const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('There is no canvas to draw on');
  pen.fillStyle = BACKING;
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = 'high';
  const { left = 0, top = 0, side } = frame ?? {};
  const part = [left, top, side ?? source.width, side ?? source.height] as const;
  pen.drawImage(source, ...part, 0, 0, width, height);
  return pen;
}

async function jpegOf(canvas: OffscreenCanvas): Promise<Jpeg> {
  const blob = await canvas.convertToBlob({ type: 'image/jpeg', quality: QUALITY });
  return new Uint8Array(await blob.arrayBuffer());
}

async function cuttingOf(photo: Source, wanted: Frame): Promise<Cutting> {
  const frame = movedFrame(wanted, photo, {});
  const { canvas } = scaled(photo, { width: TILE_PX, height: TILE_PX }, frame);
  const thumb = scaled(canvas, { width: THUMB_PX, height: THUMB_PX });
  const { data } = thumb.getImageData(0, 0, THUMB_PX, THUMB_PX);
  return { frame, image: await jpegOf(canvas), thumb: Uint8Array.from(data) };
}

function copySizeOf({ width, height }: Size): Size {
  const scale = Math.min(
    1,
    Math.sqrt(COPY_LIMITS.pixels / (width * height)),
    COPY_LIMITS.side / Math.max(width, height),
  );
  return {
    width: Math.max(1, Math.floor(width * scale)),
    height: Math.max(1, Math.floor(height * scale)),
  };
}

const darkroom: Darkroom = {
  async develop(file, frames) {
    const header = imageDimensionsFromData(new Uint8Array(await file.arrayBuffer()));
    if (!header) return 'not-a-picture';
    if (header.width * header.height > PHOTO_LIMITS.pixels) return 'too-many-pixels';
    // Its type came from its name, which may be wrong. The browser turns it as its EXIF says.
    const typed = file.slice(0, file.size, `image/${header.type}`);
    const original = await createImageBitmap(typed).catch(() => undefined);
    if (!original) return header.type === 'heic' ? 'heic' : 'unreadable';
    const size = copySizeOf(original);
    const { canvas } = scaled(original, size);
    original.close();
    const cuttings = (frames ?? [firstFrame(size)]).map((frame) => cuttingOf(canvas, frame));
    return { size, photo: await jpegOf(canvas), cuttings: await Promise.all(cuttings) };
  },

  async cut(photo, frame) {
    const bitmap = await createImageBitmap(new Blob([photo], { type: 'image/jpeg' }));
    return cuttingOf(bitmap, frame).finally(() => bitmap.close());
  },
};

expose(darkroom);
