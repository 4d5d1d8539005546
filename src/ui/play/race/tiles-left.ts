import { msg, str } from '@lit/localize';
import { type TemplateResult, html } from 'lit';
import type { Racer } from '../../../games/link/race/racer';
import { totalPairs } from '../link/link-reading';
import { placeInWords } from '../placing';

/** A racer's progress as a screen reader has it, round what the eye has. */
export function tilesLeftBar(
  racer: Racer,
  name: string,
  place: number,
  content: unknown,
): TemplateResult {
  const { tilesLeft } = racer;
  return html`<div
    role="progressbar"
    aria-label=${msg(str`${name}, tiles left`)}
    aria-valuemin="0"
    aria-valuemax=${2 * totalPairs(racer)}
    aria-valuenow=${tilesLeft}
    aria-valuetext=${msg(str`${tilesLeft}, ${placeInWords(place)}`)}
  >
    ${content}
  </div>`;
}
