/** What a page tells its service worker. A page of one release also speaks to the worker of the next. */
export type PageMessage =
  | { readonly type: 'SKIP_WAITING' }
  /** The answer, on the message's port, is whether every mode now works offline in that language. */
  | { readonly type: 'CHECK_CACHE'; readonly languageFile?: string; readonly isCurrent?: boolean };

/** What the worker tells every page while it downloads: how far it has come, from 0 to 1. */
export interface Progress {
  readonly progress: number;
}
