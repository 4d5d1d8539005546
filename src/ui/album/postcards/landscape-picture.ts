import { type PropertyValues, type TemplateResult, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { AppElement, stylesFrom } from '../../kit/element';
import { afterNextFrame } from '../../kit/frames';
import { styled } from '../../kit/styled';
import { type Landscape, type Picture, landscapeDrawing } from './landscape';
import pictureCss from './landscape-picture.css?inline';
import { CARD } from './outlines';

/** A landscape that fills its box, whatever the shape. Its pictures keep theirs. */
@customElement('landscape-picture')
export class LandscapePicture extends AppElement {
  static override styles = stylesFrom(pictureCss);

  @property({ attribute: false }) landscape!: Landscape;

  @state() private hasPictures = false;
  private drawing = '';

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('landscape'))
      this.drawing = landscapeDrawing(this.landscape, "aria-hidden='true'");
  }

  /** Each picture costs the browser a document, so they wait for the first frame and to be near. */
  protected override firstUpdated(): void {
    afterNextFrame(() => (this.hasPictures = true));
  }

  protected override render(): TemplateResult {
    const { landscape } = this;
    const image = (picture: Picture): TemplateResult =>
      html`<img
        loading="lazy"
        src=${picture[0]}
        alt=""
        draggable="false"
        ${styled(placeOf(picture))}
      />`;
    return html`
      ${unsafeHTML(this.drawing)} ${this.hasPictures ? landscape.pictures.map(image) : nothing}
    `;
  }
}

function placeOf([, x, y, size]: Picture): string {
  return [
    `left: ${(100 * x) / CARD.width}%`,
    `bottom: ${100 - (100 * y) / CARD.height}%`,
    `--size: ${Math.abs(size)}`,
    `scale: ${Math.sign(size)} 1`,
  ].join(';');
}
