/** Begins the name of each catalog's file, by which the offline cache knows that it may wait. */
export const CATALOG_PREFIX = 'language-';

/** One language as the app fetches it. */
export interface Catalog {
  /** In the order of `virtual:message-ids`, with `$0` for a placeholder. Empty if untranslated. */
  readonly messages: readonly string[];
  /** For each picture set, the names in the order of its faces. */
  readonly pictureNames: Readonly<Record<string, readonly string[]>>;
}
