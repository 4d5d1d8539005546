import type { THEMED_SETS } from '../../core/pictures.ts';
import type { Language } from '../../locales/languages.ts';

export type ThemedSet = (typeof THEMED_SETS)[number];

/** The faces that the first board needs, which are part of the page. */
export const PAGE_PICTURES = { set: 'fruit', faces: 8 } as const;

/** One picture set as the app fetches it. Every list is in the order of the faces. */
export interface PictureFile {
  /** Standalone SVG documents. */
  readonly drawings: readonly string[];
  readonly names: Readonly<Record<Language, readonly string[]>>;
}
