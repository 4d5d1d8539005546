/** In UTF-16 code units, like a text field's `maxlength`. */
export const MAX_NAME_LENGTH = 20;

/** Drops control and direction marks, which could rearrange the words around a name. */
export function tidyName(name: string): string {
  return name
    .slice(0, MAX_NAME_LENGTH)
    .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '')
    .trim();
}
