/** What a page tells its service worker. A page of one release also speaks to the worker of the next. */
export type PageMessage =
  | { readonly type: 'SKIP_WAITING' }
  | { readonly type: 'CHECK_CACHE'; readonly languageFile?: string; readonly isCurrent?: boolean };

/**
 * The answers on a check's port: how far any download has come, from 0 to 1, and at last whether
 * every mode works offline in that language.
 */
export type CacheNews = number | boolean;
