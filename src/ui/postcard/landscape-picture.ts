import { type TemplateResult, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { AppElement, stylesFrom } from '../base/element';
import { styled } from '../base/styled';
import { type Landscape, type Picture, addressOfDrawing, landscapeDrawing } from './landscape';
import pictureCss from './landscape-picture.css?inline';
import { CARD } from './outlines';

/** A landscape that fills its box, whatever the shape. Its pictures keep theirs. */
@customElement('landscape-picture')
export class LandscapePicture extends AppElement {
  static override styles = stylesFrom(pictureCss);

  @property({ attribute: false }) landscape!: Landscape;

  protected override render(): TemplateResult {
    const { landscape } = this;
    const image = (url: string, style: string): TemplateResult =>
      html`<img src=${url} alt="" draggable="false" ${styled(style)} />`;
    return html`
      ${image(addressOfDrawing(landscapeDrawing(landscape)), '')}
      ${landscape.pictures.map((picture) => image(picture[0], placeOf(picture)))}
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
