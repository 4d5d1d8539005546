import { msg, str } from '@lit/localize';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { itemAt } from '../../../core/lists';
import { AppElement, stylesFrom } from '../../kit/element';
import { styled } from '../../kit/styled';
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
        <div class="window">
          <landscape-picture .landscape=${landscape}></landscape-picture>
          ${postcard.stars.map(gap)}
        </div>
        ${arriving === undefined ? nothing : html`<landscape-picture class="arriving" .landscape=${landscape} ${styled(placeStyle(arriving))}></landscape-picture>`}
      </div>
    `;
  }
}
