import { msg, str } from '@lit/localize';
import ghostUrl from 'emoji:ghost';
import { type TemplateResult, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { LinkMatch } from '../../games/link/play/link-mode';
import { pairsPlayed } from '../../games/link/play/state';
import { ServicesConsumer } from '../../ui/base/context';
import { AppElement } from '../../ui/base/element';
import { Subscription } from '../../ui/base/subscription';
import { linkReading } from '../../ui/link/link-reading';
import '../../ui/play/timer-bar';
import type { Reading } from '../../ui/play/timer-bar';
import type { ChallengeSetup } from './rules';
import { startGhost } from './rules/ghost';

/** The player's progress, with the ghost where the sender was at this moment. */
@customElement('ghost-bar')
export class GhostBar extends AppElement {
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
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.ghost.close();
  }

  protected override render(): TemplateResult {
    return html`<timer-bar .ticks=${this.match.ticked} .read=${() => this.reading()}></timer-bar>`;
  }

  private reading(): Reading {
    const reading = linkReading(this.match.position);
    const value = pairsPlayed(this.ghost.state).length;
    const text = msg(str`You ${reading.value}, ghost ${value}, of ${reading.max} pairs`);
    return { ...reading, ghost: { value, url: ghostUrl, text } };
  }
}
