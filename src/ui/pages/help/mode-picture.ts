import { type TemplateResult, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { backgroundStyle } from '../../kit/look/backgrounds';
import { watchServices } from '../../kit/services';
import { AppElement, stylesFrom } from '../../kit/element';
import { PictureSource } from '../../kit/look/pictures';
import { styled } from '../../kit/styled';
import type { ModeHelp } from '../mode-guide';
import pictureCss from './mode-picture.css?inline';

/** A mode's picture on its table. It is made only when it comes near, so that Help opens quickly. */
@customElement('mode-picture')
export class ModePicture extends AppElement {
  static override styles = stylesFrom(pictureCss);

  @property({ attribute: false }) help!: ModeHelp;
  @state() private isNear = false;

  private readonly source = new PictureSource(this, watchServices(this));
  private readonly observer = new IntersectionObserver(
    (entries) => (this.isNear ||= entries.some(({ isIntersecting }) => isIntersecting)),
    { scrollMargin: '400px' },
  );

  override connectedCallback(): void {
    super.connectedCallback();
    this.observer.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.observer.disconnect();
  }

  protected override render(): TemplateResult {
    const { help, isNear } = this;
    const table = isNear && help.background ? backgroundStyle(help.background) : '';
    return html`
      <div class="picture on-table" aria-hidden="true" ${styled(table)}>
        ${isNear ? help.picture(this.source) : nothing}
      </div>
    `;
  }
}
