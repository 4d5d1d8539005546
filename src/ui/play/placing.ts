import { msg, str } from '@lit/localize';
import type { RankedGame } from '../../store/formats/records';
import { formatNumber, paragraph } from '../kit/words/format';
import { ordinal, plural } from '../kit/words/word-forms';

/** Where a finished game stands in its top ten. */
export interface Placing {
  /** From 1. Undefined if it did not make the list. */
  readonly place: number | undefined;
  /** The next one up, and its place. The first has none. */
  readonly next: (RankedGame & { readonly place: number }) | undefined;
}

export function placingOf(id: string, top: readonly RankedGame[] = []): Placing {
  const index = top.findIndex((game) => game.id === id);
  const above = index < 0 ? top.length : index;
  const next = top[above - 1];
  return { place: index < 0 ? undefined : index + 1, next: next && { ...next, place: above } };
}

export const ordinalOf = (place: number): string => ordinal(place, msg(str`${place}[st|nd|rd|th]`));

export const placeInWords = (place: number): string =>
  ordinal(place, msg(str`${place}[st|nd|rd|th] place`));

/** Where a score stands in its top ten, and how far it is from the next one up. */
export function placingInWords(placing: Placing, score: number): string {
  const { place } = placing;
  return paragraph(
    place
      ? ordinal(place, msg(str`${place}[st|nd|rd|th] place in your top ten.`))
      : msg('Outside your top ten.'),
    gapInWords(placing, score),
  );
}

function gapInWords({ next }: Placing, score: number): string | undefined {
  if (!next) return undefined;
  const [gap, place] = [(next.score ?? 0) - score, next.place];
  const words =
    gap > 0
      ? msg(str`${formatNumber(gap)} {point|points} behind ${place}[st|nd|rd|th] place.`)
      : msg(str`The same score as ${place}[st|nd|rd|th] place.`);
  return plural(gap, ordinal(place, words));
}
