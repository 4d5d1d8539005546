import { type TemplateResult, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Landscape, Picture } from '../../../ui/album/postcards/landscape';
import { AppElement, stylesFrom } from '../../../ui/kit/element';
import { styled } from '../../../ui/kit/styled';
import picturesCss from './tray-pictures.css?inline';

/** A picture whose foot is higher up the card than this is in the sky. */
const SKYLINE = 100;
/** Each picture costs the browser a document, as the tiles' faces do, and those come first. */
const BOARD_FIRST_MS = 400;
const MOST_IN_SKY = 2;
const MOST_ON_GROUND = 4;

const sizeOf = ([, , , size]: Picture): number => Math.abs(size);

/** The largest of some pictures, from left to right. */
const largest = (pictures: readonly Picture[], count: number): Picture[] =>
  pictures
    .toSorted((a, b) => sizeOf(b) - sizeOf(a))
    .slice(0, count)
    .sort((a, b) => a[1] - b[1]);

/** A landscape's pictures, in the room that a board's tray leaves. None is under the tiles. */
@customElement('tray-pictures')
export class TrayPictures extends AppElement {
  static override styles = stylesFrom(picturesCss);

  @property({ attribute: false }) landscape!: Landscape;

  @state() private isWanted = false;

  protected override firstUpdated(): void {
    setTimeout(() => (this.isWanted = true), BOARD_FIRST_MS);
  }

  protected override render(): unknown {
    if (!this.isWanted) return nothing;
    const { pictures } = this.landscape;
    const inSky = pictures.filter(([, , y]) => y < SKYLINE);
    const onGround = pictures.filter((picture) => !inSky.includes(picture));
    return html`
      <div class="sky">${largest(inSky, MOST_IN_SKY).map(renderPicture)}</div>
      <div class="ground">${largest(onGround, MOST_ON_GROUND).map(renderPicture)}</div>
    `;
  }
}

function renderPicture(picture: Picture): TemplateResult {
  const [url, , , size] = picture;
  const style = `--size: ${sizeOf(picture)}; scale: ${Math.sign(size)} 1`;
  return html`<img src=${url} alt="" draggable="false" ${styled(style)} />`;
}
