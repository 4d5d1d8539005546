/** In UTF-16 code units, like a text field's `maxlength`. */
export const MAX_NAME_LENGTH = 20;

export const tidyName = (name: string): string => tidyText(name, MAX_NAME_LENGTH);

/** Drops control and direction marks, which could rearrange the words around a player's text. */
export function tidyText(text: string, maxLength: number): string {
  return text
    .slice(0, maxLength)
    .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '')
    .trim();
}
