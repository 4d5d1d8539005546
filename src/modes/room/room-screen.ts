import { msg } from '@lit/localize';
import { html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { isFinal } from '../../core/room/connection';
import type { Album } from '../../ui/album/album';
import { preparePainter } from '../../ui/board/painter-channel';
import { guardTouchesIfBusy } from '../../ui/input/stray-taps';
import { ScreenOn } from '../../ui/kit/device/screen-on';
import { AppElement, stylesFrom } from '../../ui/kit/element';
import { backgroundStyle } from '../../ui/kit/look/backgrounds';
import '../../ui/kit/parts/page-frame';
import { ServicesConsumer } from '../../ui/kit/services';
import { announce } from '../../ui/kit/words/announcer';
import './lobby/room-lobby';
import './play/room-round';
import screenCss from './room-screen.css?inline';
import './room-trouble';
import type { Round } from './rules/room';
import { type Trouble, connectionNotice } from './trouble-words';
import { RoomVisit } from './visit';

const TABLES = { race: backgroundStyle('mountains'), team: '' };

/**
 * A room: its lobby, its round, or why the player is not in it.
 *
 * @fires ready
 */
@customElement('room-screen')
export class RoomScreen extends AppElement {
  static override styles = stylesFrom(screenCss);

  @property() code = '';
  @property({ attribute: false }) album!: Album;

  @state() private visit: RoomVisit | undefined;
  /** What the visit cannot know. */
  @state() private ownTrouble: 'no-server' | 'no-code' | undefined;
  /** The number of a round in play that the player has put aside for the lobby. */
  @state() private putAside: number | undefined;
  /** The number of the last round that was seen in play, whose result is then due. */
  private seenInPlay: number | undefined;
  private shownScreen = '';
  private spokenNotice: string | undefined;
  private readonly services = new ServicesConsumer(this);

  constructor() {
    super();
    new ScreenOn(this, () => this.trouble === undefined);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    preparePainter(this.services.store.platform);
    void this.open();
  }

  override disconnectedCallback(): void {
    this.visit?.close();
    super.disconnectedCallback();
  }

  protected override render(): unknown {
    const { visit, trouble, round } = this;
    if (trouble) {
      return html`<room-trouble
        .trouble=${trouble}
        code=${this.code}
        @retry=${this.retry}
      ></room-trouble>`;
    }
    if (!visit?.own) {
      return html`<page-frame heading=${msg('Room')}>
        <p class="soft joining" role="status">${msg('Joining…')}</p>
      </page-frame>`;
    }
    if (!round) {
      return html`<room-lobby
        .visit=${visit}
        @resume=${() => (this.putAside = undefined)}
      ></room-lobby>`;
    }
    const screen = html`<room-round
      .visit=${visit}
      .round=${round}
      .seat=${visit.own.id}
      .album=${this.album}
      @done=${() => (this.isInPlay ? (this.putAside = round.number) : visit.leaveResult(round.number))}
    ></room-round>`;
    return keyed(round.number, screen);
  }

  protected override updated(): void {
    const { visit, round, trouble } = this;
    if (round && this.isInPlay) this.seenInPlay = round.number;
    const screen = trouble ?? String(round?.number);
    if (screen !== this.shownScreen) {
      guardTouchesIfBusy();
      this.send('ready', round && !trouble ? TABLES[round.game] : undefined);
    }
    this.shownScreen = screen;
    const notice = visit?.own && connectionNotice(visit);
    if (notice !== this.spokenNotice) announce(notice ?? '');
    this.spokenNotice = notice;
  }

  private get trouble(): Trouble | undefined {
    const { visit, ownTrouble } = this;
    if (ownTrouble || !visit) return ownTrouble;
    const { standing, own } = visit;
    if (!isFinal(standing)) return standing === 'reconnecting' && !own ? 'unreachable' : undefined;
    return standing === 'no-room' && own ? 'ended' : standing;
  }

  /** By the confirmed log, because an end that is still on its way may be refused. */
  private get isInPlay(): boolean {
    return this.visit?.confirmed.round?.isOver === false;
  }

  /** The round to show in place of the lobby. One who comes after its end has no result to see. */
  private get round(): Round | undefined {
    const { room, own, leftRound = 0 } = this.visit ?? {};
    const round = room?.round;
    if (!round || !own || round.number <= leftRound) return undefined;
    if (this.isInPlay) return round.number === this.putAside ? undefined : round;
    const players = round.game === 'race' ? round.seats : round.takers;
    return players.includes(own.id) || round.number === this.seenInPlay ? round : undefined;
  }

  private retry(): void {
    if (!this.visit && !this.ownTrouble) return;
    this.visit?.close();
    this.visit = this.ownTrouble = undefined;
    void this.open();
  }

  private async open(): Promise<void> {
    const { store } = this.services;
    const visit = await RoomVisit.open(store, this.code).catch(store.platform.logError);
    if (!this.isConnected) return visit?.close();
    if (!visit) return void (this.ownTrouble = 'no-code');
    this.visit = visit;
    visit.changed.listen(() => this.requestUpdate());
    const stop = visit.changed.listen(() => {
      stop();
      if (!visit.own && visit.standing === 'reconnecting') void this.lookForServer(visit);
    });
  }

  private async lookForServer(visit: RoomVisit): Promise<void> {
    if (!(await this.services.store.platform.roomServer.isAbsent()) || visit.own) return;
    visit.close();
    this.ownTrouble = 'no-server';
  }
}
