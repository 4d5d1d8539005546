import { msg, str } from '@lit/localize';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Album } from '../../../ui/album/album';
import { holdBackBrowserGestures } from '../../../ui/input/browser-gestures';
import { KeyListener } from '../../../ui/input/key-listener';
import { giveFeedback } from '../../../ui/kit/device/feedback';
import { AppElement, stylesFrom } from '../../../ui/kit/element';
import type { AppEvent } from '../../../ui/kit/events';
import { PictureSource, type Pictures } from '../../../ui/kit/look/pictures';
import { isSheetOpen } from '../../../ui/kit/navigation';
import { watchServices } from '../../../ui/kit/services';
import { Subscription } from '../../../ui/kit/subscription';
import { Ending } from '../../../ui/play/ending';
import playCss from '../../../ui/play/play-screen.css?inline';
import '../../../ui/play/race/race-screen';
import type { Reaction, Reactions } from '../../../ui/play/race/reactions';
import '../../../ui/play/result-sheet';
import { roundId } from '../record-round';
import { hasEndedFor } from '../rules/outcome';
import type { Round } from '../rules/room';
import { connectionNotice } from '../trouble-words';
import type { RoomVisit } from '../visit';
import { type LiveRace, type LiveTeam, liveRace, liveTeam } from './live-match';
import './race-gallery';
import { reactionsIn } from './reactions';
import { type RoundControls, endRoundSheet, roundMenuSheet } from './round-sheets';
import { isCheered, racerLooks, roundResult } from './round-result';
import './team-screen';

/**
 * One round of a room, with its menu and its result. Another round needs a new element.
 *
 * @fires done - The player wants the lobby.
 */
@customElement('room-round')
export class RoomRound extends AppElement {
  static override styles = stylesFrom(playCss);

  @property({ attribute: false }) visit!: RoomVisit;
  @property({ attribute: false }) round!: Round;
  @property({ attribute: false }) seat = 0;
  @property({ attribute: false }) album!: Album;

  @state() private sheet: 'menu' | 'end' | undefined;
  /** The player has put their result aside, to watch the others finish. */
  @state() private isWatching = false;
  private live!: { readonly race: LiveRace; readonly player: number } | { readonly team: LiveTeam };
  private reactions!: Reactions;
  private disconnect: (() => void) | undefined;
  private readonly services = watchServices(this);
  private readonly pictureSource = new PictureSource(this, this.services);
  private readonly ending = new Ending(this, () => this.onPlayedOut());

  private readonly controls: RoundControls = {
    close: () => (this.sheet = undefined),
    askToEnd: () => (this.sheet = 'end'),
    watch: () => (this.isWatching = true),
    toLobby: () => this.send('done'),
  };

  constructor() {
    super();
    new Subscription(this, () => this.visit.changed);
    new KeyListener(this, (event) => {
      if (event.key !== 'Escape' || isSheetOpen()) return;
      // Or the same key press would close the sheet that it opens.
      event.preventDefault();
      this.openMenu();
    });
    holdBackBrowserGestures(this);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { visit, round, seat } = this;
    const playerOf = (id: number): number => (round.game === 'race' ? round.seats.indexOf(id) : id);
    const player = playerOf(seat);
    const live = (this.live =
      round.game === 'race'
        ? { race: liveRace(visit, round, player), player }
        : { team: liveTeam(visit, round) });
    this.reactions = reactionsIn(visit, playerOf);
    this.disconnect = (live.race ?? live.team).connect(this.services.store.platform.clock);
  }

  override disconnectedCallback(): void {
    this.disconnect?.();
    super.disconnectedCallback();
  }

  protected override willUpdate(): void {
    const { settled } = this;
    this.ending.update(!hasEndedFor(settled, this.seat));
    if (!settled.isOver) return;
    this.isWatching = false;
    this.sheet = undefined;
  }

  protected override render(): TemplateResult {
    const pictures = this.pictureSource.forGame(this.round.setup.pictures, { isSent: true });
    return html`
      <div class="game">
        ${pictures ? this.renderGame(pictures) : html`<p class="on-table waiting" role="status">${msg('Dealing…')}</p>`}
      </div>
      ${this.renderSheet()}
    `;
  }

  /** The round as all phones have it. A result waits for that, so it is never taken back. */
  private get settled(): Round {
    return this.visit.confirmed.round ?? this.round;
  }

  private renderGame(pictures: Pictures): TemplateResult {
    const { live, visit, reactions, seat } = this;
    const isResultDue = hasEndedFor(this.round, seat) && !hasEndedFor(this.settled, seat);
    const notice = connectionNotice(visit, isResultDue);
    if ('team' in live) {
      return html`<team-screen
        .match=${live.team}
        .visit=${visit}
        .seat=${seat}
        .pictures=${pictures}
        .reactions=${reactions}
        .notice=${notice}
        @pause=${this.openMenu}
        @react=${({ detail }: AppEvent<'react'>) => this.react(detail)}
      ></team-screen>`;
    }
    const { race, player } = live;
    const looks = racerLooks(visit.room, race.round, seat);
    const detail = msg(str`Race · round ${race.round.count}`);
    if (player < 0 || this.isWatching) {
      return html`<race-gallery
        .match=${race}
        .looks=${looks}
        .reactions=${reactions}
        detail=${detail}
        .line=${notice ?? (player < 0 ? msg('You are watching. You play in the next round.') : undefined)}
        @pause=${this.openMenu}
        @react=${({ detail }: AppEvent<'react'>) => this.react(detail)}
      ></race-gallery>`;
    }
    return html`<race-screen
      live
      .match=${race}
      .pictures=${pictures}
      .player=${player}
      .looks=${looks}
      .reactions=${reactions}
      heading=${msg('Room')}
      detail=${detail}
      .notice=${notice}
      @pause=${this.openMenu}
      @react=${({ detail }: AppEvent<'react'>) => this.react(detail)}
    ></race-screen>`;
  }

  private renderSheet(): unknown {
    const { visit, controls, settled, seat, ending } = this;
    const { store } = this.services;
    if (this.sheet === 'end') return endRoundSheet(visit, settled, controls);
    if (this.sheet === 'menu') return roundMenuSheet(visit, store, controls);
    if (!ending.showsResult || this.isWatching) return nothing;
    return html`<result-sheet
      .result=${roundResult({ visit, round: settled, seat, store }, controls)}
      .album=${this.album}
      occasion=${roundId(visit.code, settled)}
      ?calm=${settled.game === 'team' && store.settings.isCalm}
      ?justWon=${ending.isFresh && isCheered(settled, seat)}
    ></result-sheet>`;
  }

  private onPlayedOut(): void {
    giveFeedback(this.services.store, isCheered(this.settled, this.seat) ? 'win' : 'tool');
  }

  private openMenu(): void {
    this.sheet = 'menu';
  }

  private react(reaction: Reaction): void {
    this.visit.gesture({ type: 'react', reaction });
  }
}
