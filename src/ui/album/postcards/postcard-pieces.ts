import { msg, str } from '@lit/localize';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { itemAt } from '../../../core/lists';
import { AppElement, stylesFrom } from '../../kit/element';
import { styled } from '../../kit/styled';
import type { Landscape } from './landscape';
import './landscape-picture';
import { type Postcard, isFramed, pieceCount } from './postcard';
import piecesCss from './postcard-pieces.css?inline';

const COLUMNS = 5;
/** Where each piece lies, row by row. The middle comes last. */
const PLACES = [9, 0, 3, 5, 1, 8, 4, 6, 2, 7];

function placeStyle(piece: number): string {
  const place = itemAt(PLACES, piece);
  return `--column: ${place % COLUMNS}; --row: ${Math.floor(place / COLUMNS)}`;
}

/** One that is not begun lies face down, with a glimpse of its landscape on the stamp. */
function renderBack(landscape: Landscape): TemplateResult {
  return html`
    <div class="window back" ${styled(`--sky: ${landscape.sky[0]}`)}>
      <div class="stamp"><landscape-picture .landscape=${landscape}></landscape-picture></div>
      <svg viewBox="0 0 150 100" aria-hidden="true">
        <path class="address" d="M14 66h30M14 75h26M14 84h30"></path>
        <circle cx="40" cy="32" r="15"></circle>
        <path
          d="m40 23 2.6 6.2 6.6.6-5 4.4 1.5 6.5-5.7-3.4-5.7 3.4 1.5-6.5-5-4.4 6.6-.6zM12 26q3-3 6 0t6 0M11 32q3-3 6 0t6 0M12 38q3-3 6 0t6 0"
        ></path>
      </svg>
    </div>
  `;
}

/** A postcard as far as it has been earned. */
@customElement('postcard-pieces')
export class PostcardPieces extends AppElement {
  static override styles = stylesFrom(piecesCss);

  @property({ attribute: false }) postcard!: Postcard;
  /** A piece that flies into place. */
  @property({ attribute: false }) arriving: number | undefined;
  /** A gleam passes over it. */
  @property({ type: Boolean, reflect: true }) shines = false;

  protected override render(): TemplateResult {
    const { postcard, arriving } = this;
    const landscape = postcard.landscape();
    const gap = (stars: number, piece: number): unknown =>
      stars === 0 || piece === arriving
        ? html`<i class=${stars ? 'filling' : ''} ${styled(placeStyle(piece))}></i>`
        : nothing;
    return html`
      <div
        class="postcard ${isFramed(postcard) ? 'framed' : ''}"
        role="img"
        aria-label=${msg(str`${postcard.name}, ${pieceCount(postcard)} of 10 pieces`)}
      >
        ${pieceCount(postcard) === 0 ? renderBack(landscape) : html`<div class="window"><landscape-picture .landscape=${landscape}></landscape-picture>${postcard.stars.map(gap)}</div>`}
        ${arriving === undefined ? nothing : html`<landscape-picture class="arriving" .landscape=${landscape} ${styled(placeStyle(arriving))}></landscape-picture>`}
      </div>
    `;
  }
}
