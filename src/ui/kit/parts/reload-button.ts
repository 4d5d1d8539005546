import { msg } from '@lit/localize';
import reloadIcon from 'icon:refresh-cw';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { GameStore } from '../../../store/game-store';
import { reloadIfSafe, reloadNow } from '../device/storage-reload';
import { ServicesConsumer } from '../services';
import { AppElement, stylesFrom } from '../element';
import { Subscription } from '../subscription';
import { actionButton } from './action';

/** The way out of dead storage. An installed app has no reload button of its own. */
@customElement('reload-button')
export class ReloadButton extends AppElement {
  static override styles = stylesFrom(':host { display: grid; white-space: nowrap; }');

  /** A reload would interrupt nothing on this screen, so it need not wait to be asked for. */
  @property({ type: Boolean }) atRest = false;

  private readonly services = new ServicesConsumer(this);

  constructor() {
    super();
    new Subscription(this, () => this.services.store.platform.presence.returned);
  }

  protected override render(): TemplateResult {
    const run = (): void => reloadNow(this.services.store);
    return actionButton({ label: msg('Reload'), icon: reloadIcon, run });
  }

  protected override updated(): void {
    void reloadIfSafe(this.services.store, () => this.atRest && this.isConnected);
  }
}

/** Goes with the news, when only a reload can bring saving back. At rest, it may reload unasked. */
export function reloadOffer({ sync }: GameStore, { isAtRest = false } = {}): unknown {
  return sync.isDead ? html`<reload-button ?atRest=${isAtRest}></reload-button>` : nothing;
}
