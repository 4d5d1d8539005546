import { msg, str } from '@lit/localize';
import { MAX_ARCHIVE_BYTES, MAX_PHOTO_TILES, PHOTO_LIMITS } from '../../../store/formats/photo';
import type { PhotoFault } from '../../../store/photo-files';

const MILLION = 1_000_000;

export function photoFaultInWords(fault: PhotoFault): string {
  return {
    'not-a-picture': msg('This is not a JPEG, PNG, WebP, AVIF, GIF or HEIC picture.'),
    heic: msg('This browser cannot read HEIC. Save the photo as a JPEG, and try again.'),
    unreadable: msg('This file could not be read. It may be damaged.'),
    'too-large': msg(str`A photo may be at most ${PHOTO_LIMITS.bytes / MILLION} MB.`),
    'too-many-pixels': msg(
      str`A photo may have at most ${PHOTO_LIMITS.pixels / MILLION} megapixels.`,
    ),
    'archive-too-large': msg(
      str`A file of photos may hold at most ${MAX_ARCHIVE_BYTES / MILLION} MB.`,
    ),
    'not-ours': msg('This file was not made by Lianliankan. Unpack it, and add its photos.'),
    newer: msg('This file is from a newer version. Update the app first.'),
    damaged: msg('This file is damaged or cut short. Ask for it again.'),
    full: msg(str`There is room for ${MAX_PHOTO_TILES} tiles. Remove one to add another.`),
    'not-stored': msg('This was not saved. The phone may be full.'),
  }[fault];
}

export const photosLeftOutInWords = (): string =>
  msg('Not all photos could be read, so some may be missing from the file.');
