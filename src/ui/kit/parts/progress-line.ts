import { type TemplateResult, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { AppElement, stylesFrom } from '../element';
import { styled } from '../styled';
import lineCss from './progress-line.css?inline';

/** How far it is to something: words, a count and a bar. */
@customElement('progress-line')
export class ProgressLine extends AppElement {
  static override styles = stylesFrom(lineCss);

  @property() label = '';
  @property({ attribute: false }) done = 0;
  @property({ attribute: false }) goal = 1;

  protected override render(): TemplateResult {
    const { label, done, goal } = this;
    return html`
      <span class="soft">${label}</span> <b>${done}/${goal}</b>
      <div class="track"><div ${styled(`width: ${(100 * done) / goal}%`)}></div></div>
    `;
  }
}
