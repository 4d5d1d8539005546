import { type TemplateResult, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { AppElement, stylesFrom } from '../kit/element';
import countdownCss from './resume-countdown.css?inline';

/** The seconds before play goes on, over the box that it is in. */
@customElement('resume-countdown')
export class ResumeCountdown extends AppElement {
  static override styles = stylesFrom(countdownCss);

  @property({ attribute: false }) seconds = 0;

  protected override render(): TemplateResult {
    const { seconds } = this;
    return html`<p role="status">
      ${seconds > 0 ? keyed(seconds, html`<b>${seconds}</b>`) : nothing}
    </p>`;
  }
}
