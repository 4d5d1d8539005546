import { msg } from '@lit/localize';
import leaveIcon from 'icon:log-out';
import playIcon from 'icon:play';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Order } from '../../../core/room/protocol';
import { AppElement, stylesFrom } from '../../../ui/kit/element';
import groupsCss from '../../../ui/kit/fields/field-groups.css?inline';
import { switchField } from '../../../ui/kit/fields/switch-field';
import { MENU, leaveFor } from '../../../ui/kit/navigation';
import { type Action, actionButton } from '../../../ui/kit/parts/action';
import cardsCss from '../../../ui/kit/parts/cards.css?inline';
import { confirmSheet } from '../../../ui/kit/parts/confirm';
import '../../../ui/kit/parts/page-frame';
import { sheet } from '../../../ui/kit/parts/sheet';
import '../../../ui/kit/parts/stat-list';
import { ServicesConsumer } from '../../../ui/kit/services';
import { Subscription } from '../../../ui/kit/subscription';
import { formatTimeTaken } from '../../../ui/kit/words/format';
import { optionName } from '../../../ui/kit/words/option-names';
import { TEAM_SIZES } from '../rules/choices';
import { dealRound } from '../rules/deal';
import { takenSeats } from '../rules/seats';
import type { BestTimes } from '../rules/team-round';
import { connectionNotice, troubleInWords, waitingForHost } from '../trouble-words';
import type { RoomVisit } from '../visit';
import { renderChosen, renderHostChoices } from './host-choices';
import './room-invitation';
import lobbyCss from './room-lobby.css?inline';
import { renderSeats } from './seat-list';
import './seat-sheet';

/**
 * Where a room's players gather between rounds.
 *
 * @fires resume - The player wants to go back to the round that is in play.
 */
@customElement('room-lobby')
export class RoomLobby extends AppElement {
  static override styles = stylesFrom(cardsCss, groupsCss, lobbyCss);

  @property({ attribute: false }) visit!: RoomVisit;

  /** A seat's id, the question before leaving, or the news that an order was not carried out. */
  @state() private sheet: number | 'leave' | 'failed' | undefined;
  private readonly services = new ServicesConsumer(this);

  constructor() {
    super();
    new Subscription(this, () => this.visit.changed);
  }

  protected override render(): TemplateResult {
    const { visit } = this;
    const { room, isHost } = visit;
    const action = this.mainAction();
    const notice = connectionNotice(visit);
    return html`
      <page-frame columns heading=${msg('Room')} .action=${action}>
        ${notice ? html`<p slot="total" class="notice">${notice}</p>` : nothing}
        <room-invitation code=${visit.code} .networkUrl=${visit.networkUrl}></room-invitation>
        ${renderSeats(visit, (seat) => (this.sheet = seat))}
        <div class="beside">
          ${isHost ? renderHostChoices(visit) : renderChosen(room)}
          ${renderBestTimes(room.bestTimes)}
          <section class="card">
            ${isHost ? this.renderLock() : nothing}
            ${actionButton({ label: msg('Leave the room'), icon: leaveIcon, run: () => (this.sheet = 'leave') })}
          </section>
        </div>
        ${action ? nothing : html`<p slot="footer" class="waiting soft" role="status">${waitingForHost(room)}</p>`}
      </page-frame>
      ${this.renderSheet()}
    `;
  }

  private mainAction(): Action | undefined {
    const { visit } = this;
    const look = { icon: playIcon, kind: 'primary filled' };
    if (visit.confirmed.round?.isOver === false)
      return { ...look, label: msg('Resume'), run: () => this.send('resume') };
    return visit.isHost ? { ...look, label: msg('Start'), run: () => this.start() } : undefined;
  }

  /** It is not kept for later, or a round would begin when nobody expects one. */
  private start(): void {
    const { visit } = this;
    if (visit.standing === 'reconnecting') this.sheet = 'failed';
    else visit.act(dealRound(visit.room, this.services.store.platform.random));
  }

  private renderLock(): TemplateResult {
    const { visit } = this;
    return switchField({
      label: msg('Lock the room'),
      hint: msg('Nobody new can join.'),
      isOn: visit.room.isLocked,
      turn: (isLocked) => void this.order({ type: 'lock', isLocked }),
    });
  }

  private renderSheet(): unknown {
    const { visit, sheet: shown } = this;
    const close = (): void => (this.sheet = undefined);
    if (shown === 'failed') {
      return sheet({
        title: msg('That did not work. Try again.'),
        lead: troubleInWords('unreachable'),
        dismiss: close,
      });
    }
    if (shown === 'leave') {
      const question = {
        title: msg('Leave the room?'),
        detail: msg('You give up your seat, and your wins in this room.'),
        yes: msg('Leave the room'),
        proceed: () => void this.order({ type: 'leave' }),
      };
      return confirmSheet(question, close);
    }
    const seat = takenSeats(visit.room.seats).find(({ id }) => id === shown);
    const mayChange = seat && (visit.isHost || seat.id === visit.own?.id);
    return mayChange
      ? html`<seat-sheet
          .visit=${visit}
          .seat=${seat}
          @done=${close}
          .unseat=${() => void this.order({ type: 'remove', seat: seat.id })}
        ></seat-sheet>`
      : nothing;
  }

  private async order(order: Order): Promise<void> {
    const isDone = await this.visit.order(order);
    if (!isDone) this.sheet = 'failed';
    else if (order.type === 'leave' && this.isConnected) leaveFor(MENU);
  }
}

function renderBestTimes(bestTimes: BestTimes): unknown {
  const stats = TEAM_SIZES.flatMap((size) => {
    const timeMs = bestTimes[size];
    return timeMs === undefined ? [] : { label: optionName(size), value: formatTimeTaken(timeMs) };
  });
  if (stats.length === 0) return nothing;
  return html`<section class="card">
    <h2>${msg('The team’s best times')}</h2>
    <stat-list .stats=${stats}></stat-list>
  </section>`;
}
