import { msg, str } from '@lit/localize';
import ghostUrl from 'emoji:ghost';
import { type TemplateResult, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { LinkMatch } from '../../games/link/play/link-mode';
import { pairsPlayed } from '../../games/link/play/state';
import { ServicesConsumer } from '../../ui/kit/services';
import { AppElement, stylesFrom } from '../../ui/kit/element';
import { styled } from '../../ui/kit/styled';
import { Subscription } from '../../ui/kit/subscription';
import { plural } from '../../ui/kit/words/word-forms';
import { linkReading, totalPairs } from '../../ui/play/link/link-reading';
import '../../ui/play/timer-bar';
import type { Reading } from '../../ui/play/timer-bar';
import barCss from './ghost-bar.css?inline';
import type { ChallengeSetup } from './rules';
import { startGhost } from './rules/ghost';

/** The player's progress, with the ghost where the sender was at this moment. */
@customElement('ghost-bar')
export class GhostBar extends AppElement {
  static override styles = stylesFrom(barCss);

  @property({ attribute: false }) match!: LinkMatch<ChallengeSetup>;

  private readonly services = new ServicesConsumer(this);
  private ghost!: LinkMatch;

  constructor() {
    super();
    new Subscription(this, () => this.match.changed);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.ghost = startGhost(this.match, this.services.store.platform.random);
    this.ghost.changed.listen(() => this.requestUpdate());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.ghost.close();
  }

  protected override render(): TemplateResult {
    const percent = (100 * pairsPlayed(this.ghost.state).length) / totalPairs(this.ghost.state);
    return html`
      <timer-bar .ticks=${this.match.ticked} .read=${() => this.reading()}>
        <div class="ghost" ${styled(`translate: ${percent}%`)}><img src=${ghostUrl} alt="" /></div>
      </timer-bar>
    `;
  }

  private reading(): Reading {
    const reading = linkReading(this.match.position);
    const value = pairsPlayed(this.ghost.state).length;
    const spoken = plural(
      reading.max,
      msg(str`You ${reading.value}, ghost ${value}, of ${reading.max} {pair|pairs}`),
    );
    return { ...reading, spoken };
  }
}
