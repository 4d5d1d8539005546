import { msg } from '@lit/localize';
import thinkingUrl from 'emoji:thinking-face';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Departure } from '../../ui/kit/departure';
import { AppElement, stylesFrom } from '../../ui/kit/element';
import { emoji } from '../../ui/kit/icon';
import { leaveFor } from '../../ui/kit/navigation';
import { type Action, actionButton } from '../../ui/kit/parts/action';
import cardsCss from '../../ui/kit/parts/cards.css?inline';
import '../../ui/kit/parts/page-frame';
import { ServicesConsumer } from '../../ui/kit/services';
import { menuAction } from '../../ui/play/result-parts';
import { challengeBoardAction, challengeInstead } from './no-server';
import { ROOM_ADDRESS } from './rules/find-room';
import { type Trouble, troubleInWords } from './trouble-words';

const WORTH_ANOTHER_TRY: readonly Trouble[] = [
  'full',
  'locked',
  'too-many-guesses',
  'server-full',
  'unreachable',
  'no-code',
];

/**
 * Says why the player is not in a room, and offers a way on.
 *
 * @fires retry
 */
@customElement('room-trouble')
export class RoomTrouble extends AppElement {
  static override styles = stylesFrom(cardsCss);

  @property() trouble: Trouble = 'unreachable';
  @property() code = '';

  @state() private updating: 'under-way' | 'failed' | undefined;
  private readonly services = new ServicesConsumer(this);
  private readonly departure = new Departure(this);

  protected override render(): TemplateResult {
    const { trouble } = this;
    const [first, ...others] = [...this.waysOn(), menuAction()];
    return html`
      <page-frame heading=${msg('Room')}>
        <section class="card centred">
          ${emoji(thinkingUrl)}
          <p role="alert">${troubleInWords(trouble, this.code)}</p>
          ${trouble === 'no-server' ? html`<p class="soft">${challengeInstead()}</p>` : nothing}
          ${this.updating === 'failed' ? html`<p class="warning" role="alert">${msg('That did not work. Try again.')}</p>` : nothing}
        </section>
        ${actionButton({ ...first, kind: 'primary' })} ${others.map(actionButton)}
      </page-frame>
    `;
  }

  private waysOn(): [Action, ...Action[]] {
    const { trouble } = this;
    const retry = (label: string): Action => ({ label, run: () => this.send('retry') });
    const another = { label: msg('Create or join a room'), run: () => leaveFor(ROOM_ADDRESS) };
    if (trouble === 'no-server') return [challengeBoardAction()];
    if (trouble === 'replaced') return [retry(msg('Continue here'))];
    if (trouble === 'phone-is-older') {
      const label = this.updating === 'under-way' ? msg('Updating…') : msg('Update and join');
      return [{ label, run: () => this.fetchUpdate() }];
    }
    return WORTH_ANOTHER_TRY.includes(trouble) ? [retry(msg('Try again')), another] : [another];
  }

  /** The address stays, so the new release joins by itself. */
  private fetchUpdate(): void {
    const { offline, logError } = this.services.store.platform;
    this.updating = 'under-way';
    offline.updateNow(this.departure.signal).catch((error: unknown) => {
      logError(error);
      this.updating = 'failed';
    });
  }
}
