import { type TemplateResult, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { AppElement, stylesFrom } from '../kit/element';
import { styled } from '../kit/styled';
import emblemCss from './badge-emblem.css?inline';

/** A round badge. Until it is earned it is grey, and its rim shows how far the player has come. */
@customElement('badge-emblem')
export class BadgeEmblem extends AppElement {
  static override styles = stylesFrom(emblemCss);

  @property() url = '';
  /** From 0 to 1. */
  @property({ attribute: false }) share = 1;

  protected override render(): TemplateResult {
    const { url, share } = this;
    // The Album has dozens out of sight, and each costs the browser a document.
    return html`<span class=${share < 1 ? '' : 'earned'} ${styled(`--share: ${share}turn`)}
      ><img class="emoji" loading="lazy" src=${url} alt="" draggable="false"
    /></span>`;
  }
}
