import type { THEMED_SETS } from '../../core/pictures.ts';

export type ThemedSet = (typeof THEMED_SETS)[number];

export type NameLanguage = 'en' | 'zh-Hans' | 'zh-Hant';

/** One picture set as the app fetches it. Every list is in the order of the faces. */
export interface PictureFile {
  /** Standalone SVG documents. */
  readonly drawings: readonly string[];
  readonly names: Readonly<Record<NameLanguage, readonly string[]>>;
}
