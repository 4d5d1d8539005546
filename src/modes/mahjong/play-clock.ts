import { msg } from '@lit/localize';
import { type TemplateResult, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Match } from '../../core/match';
import { AppElement, stylesFrom } from '../../ui/kit/element';
import { formatTimeTaken } from '../../ui/kit/words/format';
import { ClockReading } from '../../ui/play/clock-reading';
import figureCss from '../../ui/play/figure.css?inline';

/** The time played, as a frame's figure. The ticking clock redraws it once a second. */
@customElement('play-clock')
export class PlayClock extends AppElement {
  static override styles = stylesFrom(figureCss);

  @property({ attribute: false }) match!: Pick<Match, 'ticked' | 'elapsed'>;
  @property() caption = '';

  private readonly time = new ClockReading(
    this,
    () => this.match.ticked,
    () => formatTimeTaken(this.match.elapsed),
  );

  protected override render(): TemplateResult {
    return html`
      <p class="figure">
        <b role="timer" aria-label=${msg('Time')}>${this.time.take()}</b>
        <small class="soft">${this.caption}</small>
      </p>
    `;
  }
}
