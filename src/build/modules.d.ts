declare module 'virtual:pictures' {
  /** The address of each `PictureFile`. */
  const pictureUrls: Record<import('../core/pictures').PictureFileId, string>;
  export default pictureUrls;
}

declare module 'virtual:catalogs' {
  /** The address of each `Catalog`. */
  const catalogUrls: Record<Exclude<import('../locales/languages').Language, 'en'>, string>;
  export default catalogUrls;
}

declare module 'virtual:message-ids' {
  /** The address of the list of ids that all catalogs share. */
  const url: string;
  export default url;
}

declare module 'emoji:*' {
  /** The address of a PNG of the Noto drawing with this name. */
  const url: string;
  export default url;
}

declare module 'drawing:*' {
  /** The address of that drawing as an SVG, which is sharp at any size. */
  const url: string;
  export default url;
}

declare module 'icon:*' {
  /** The `<svg>` element of the Lucide icon with this name: unsized, in the text's colour. */
  const markup: string;
  export default markup;
}

/** For the page's own script: a newcomer's title and first button, in each language. */
declare const FIRST_WORDS: Record<
  import('../locales/languages').Language,
  { readonly title: string; readonly label: string; readonly line: string }
>;

/** The address of the room server that the site was built to use. Empty for its own. */
declare const ROOM_SERVER: string;
