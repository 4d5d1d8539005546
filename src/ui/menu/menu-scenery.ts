import lanternUrl from 'large-emoji:red-paper-lantern';
import castleUrl from 'large-emoji:japanese-castle';
import { type TemplateResult, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { AppElement, stylesFrom } from '../base/element';
import sceneryCss from './menu-scenery.css?inline';

/** The picture behind the menu's main button: a castle in the hills, at dusk. */
@customElement('menu-scenery')
export class MenuScenery extends AppElement {
  static override styles = stylesFrom(sceneryCss);

  protected override render(): TemplateResult {
    // WebKit otherwise decodes images of this size late, and shows the hills without them.
    return html`
      <i class="moon"></i>
      <svg viewBox="0 0 100 40" preserveAspectRatio="none" aria-hidden="true">
        <path fill="#8a4f86" d="M0 9Q14-4 34 5T68 6 100 2V40H0z" />
        <path fill="#623871" d="M0 12Q20 20 42 12T78 11 100 15V40H0z" />
        <path fill="#432860" d="M0 24Q24 14 50 17T100 21V40H0z" />
        <path fill="#2b1a48" d="M0 27Q30 33 60 28T100 26V40H0z" />
      </svg>
      <img class="castle" src=${castleUrl} alt="" draggable="false" decoding="sync" />
      <img class="lantern" src=${lanternUrl} alt="" draggable="false" decoding="sync" />
      <img class="lantern far" src=${lanternUrl} alt="" draggable="false" decoding="sync" />
    `;
  }
}
