import { msg } from '@lit/localize';
import backIcon from 'icon:chevron-left';
import nextIcon from 'icon:chevron-right';
import fastIcon from 'icon:fast-forward';
import pauseIcon from 'icon:pause';
import playIcon from 'icon:play';
import { type PropertyValues, type TemplateResult, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { facesOn } from '../../games/link/board/board';
import { relaxedGame } from '../../games/link/play/game';
import { lastingHelp } from '../../games/link/play/link-mode';
import { playedBack } from '../../games/link/review/recording';
import type { Tape } from '../../store/formats/tapes';
import { rememberHelp } from '../../store/helped-boards';
import { AppElement, stylesFrom } from '../../ui/kit/element';
import { ElementSize } from '../../ui/kit/element-size';
import type { AppEvent } from '../../ui/kit/events';
import { icon } from '../../ui/kit/icon';
import { PictureSource } from '../../ui/kit/look/pictures';
import { actionButton } from '../../ui/kit/parts/action';
import cardsCss from '../../ui/kit/parts/cards.css?inline';
import deskCss from '../../ui/kit/parts/desk.css?inline';
import '../../ui/kit/parts/message-screen';
import '../../ui/kit/parts/page-frame';
import { ServicesConsumer } from '../../ui/kit/services';
import { Subscription } from '../../ui/kit/subscription';
import { formatTimeTaken } from '../../ui/kit/words/format';
import type { ModeEntry } from '../../ui/pages/mode-entry';
import { viewInPlay } from '../../ui/play/board-room';
import './lead-chart';
import './pair-chart';
import { Playback } from './playback';
import screenCss from './review-screen.css?inline';
import { renderStopBoard, renderStopPairs } from './stop-board';
import { Study } from './study';
import { ghostFor, practiceAction, raceYourselfAction } from './ways-on';
import { sentencesOn, stopNotes, stopTitle, tapeName } from './words';

/** Where one game's time went. */
@customElement('review-screen')
export class ReviewScreen extends AppElement {
  static override styles = stylesFrom(cardsCss, deskCss, screenCss);

  @property({ attribute: false }) tape: Tape | undefined;
  @property({ attribute: false }) tapes: readonly Tape[] = [];
  @property({ attribute: false }) modes: readonly ModeEntry[] = [];

  private study: Study | undefined;
  private ghost: string | undefined;
  private readonly services = new ServicesConsumer(this);
  private readonly pictureSource = new PictureSource(this, this.services);
  private readonly playback = new Playback(this, () => this.study);
  private readonly box = new ElementSize(this);

  constructor() {
    super();
    new Subscription(
      this,
      () => this.services.store.platform.presence.left,
      () => this.playback.play(0),
    );
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { tape } = this;
    if (!changed.has('tape') || tape?.id === this.study?.tape.id) return;
    const positions = tape && playedBack(tape);
    this.study = positions && new Study(tape, positions);
    this.ghost = tape && ghostFor(tape, this.tapes);
    if (this.study) this.open(this.study);
  }

  protected override render(): TemplateResult {
    const { study, playback, ghost } = this;
    if (!study)
      return html`<message-screen
        message=${msg('This game is no longer kept for review.')}
      ></message-screen>`;
    const { tape } = study;
    const stop = study.stopAt(playback.index);
    const pictures = this.pictureSource.forGame(tape.pictures, {
      faces: facesOn(study.start),
      mode: tape.mode,
    });
    const { isTurned } = viewInPlay(study.start, this.box);
    const isPlaying = playback.speed > 0;
    const shown = pictures && { stop, pictures, isTurned, isPlaying, effects: playback.effects };
    const [heading, more] = sentencesOn(study);
    return html`
      <page-frame heading=${msg('Review')}>
        <small slot="total" class="game"
          >${tapeName(tape, this.modes)} · ${formatTimeTaken(tape.timeMs)}</small
        >
        <div class="desk">
          <div class="easel on-table">
            ${shown && renderStopBoard(shown, () => playback.play(0))}
          </div>
          <div class="bench">
            <section class="card">
              <p class="stop" aria-live=${isPlaying ? 'off' : 'polite'}>
                <b>${stopTitle(stop, study)}</b>
                <small class="soft">${stopNotes(stop, study)}</small>
              </p>
              ${shown && renderStopPairs(shown)}
              ${study.moments.length > 0 ? this.renderTimeline(study) : nothing}
            </section>
            ${
              heading &&
              html`<p class="card summary">
                <span><b>${heading}</b> ${more}</span>
              </p>`
            }
            ${tape.runners.length > 1 ? html`<lead-chart .tape=${tape} .at=${stop.moment ? stop.at - 1 : stop.at}></lead-chart>` : nothing}
            <div class="ways">
              ${actionButton({ ...practiceAction(tape.id), kind: 'primary' })}
              ${ghost && actionButton(raceYourselfAction(ghost))}
            </div>
          </div>
        </div>
      </page-frame>
    `;
  }

  private renderTimeline(study: Study): TemplateResult {
    const { playback } = this;
    const { index, speed } = playback;
    const stall = study.sore.find((each) => each > index) ?? study.sore[0];
    const button = (label: string, sign: string, run: () => void, isIdle = false): TemplateResult =>
      html`<button
        class="button"
        data-quick
        data-repeats
        aria-label=${label}
        aria-disabled=${isIdle ? 'true' : 'false'}
        @click=${run}
      >
        ${icon(sign)}
      </button>`;
    const player = (label: string, sign: string, own: number): TemplateResult =>
      speed === own
        ? button(msg('Pause'), pauseIcon, () => playback.play(0))
        : button(label, sign, () => playback.play(own));
    return html`
      <pair-chart
        .study=${study}
        .findings=${study.findings}
        .index=${index}
        @choose=${({ detail }: AppEvent<'choose'>) => playback.goTo(detail)}
      ></pair-chart>
      <div class="controls">
        ${button(msg('Previous pair'), backIcon, () => playback.goTo(index - 1), index === 0)}
        ${player(msg('Replay'), playIcon, 1)} ${player(msg('Replay at double speed'), fastIcon, 2)}
        ${button(msg('Next pair'), nextIcon, () => playback.goTo(index + 1), index === study.moments.length)}
        ${stall === undefined ? nothing : actionButton({ label: msg('Next stall'), kind: 'stall', run: () => playback.goTo(stall) })}
      </div>
    `;
  }

  private open(study: Study): void {
    const { store, thinker } = this.services;
    this.playback.goTo(study.worst);
    rememberHelp(store.storedRecords, { game: relaxedGame, help: lastingHelp() }, study.tape);
    const goesOn = (): boolean => {
      this.requestUpdate();
      return this.isConnected;
    };
    study.askSolver(thinker, goesOn).catch(store.platform.logError);
  }
}
