import { msg } from '@lit/localize';
import { type TemplateResult, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Match } from '../../core/match';
import { AppElement, stylesFrom } from '../../ui/kit/element';
import { formatTimeTaken } from '../../ui/kit/words/format';
import { Subscription } from '../../ui/kit/subscription';
import figureCss from '../../ui/play/figure.css?inline';

/** The time played, as a frame's figure. The ticking clock redraws it once a second. */
@customElement('play-clock')
export class PlayClock extends AppElement {
  static override styles = stylesFrom(figureCss);

  @property({ attribute: false }) match!: Pick<Match, 'ticked' | 'elapsed'>;
  @property() caption = '';

  private shown = '';

  constructor() {
    super();
    new Subscription(this, () => this.match.ticked, this.onTick);
  }

  protected override render(): TemplateResult {
    this.shown = formatTimeTaken(this.match.elapsed);
    return html`
      <p class="figure">
        <b role="timer" aria-label=${msg('Time')}>${this.shown}</b>
        <small class="soft">${this.caption}</small>
      </p>
    `;
  }

  private readonly onTick = (): void => {
    if (formatTimeTaken(this.match.elapsed) !== this.shown) this.requestUpdate();
  };
}
