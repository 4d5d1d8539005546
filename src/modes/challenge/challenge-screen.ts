import { msg, str } from '@lit/localize';
import ghostUrl from 'emoji:ghost';
import thinkingUrl from 'emoji:thinking-face';
import { type PropertyValues, type TemplateResult, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { parseBoard } from '../../games/link/board/notation';
import { ServicesConsumer } from '../../ui/kit/services';
import { AppElement, stylesFrom } from '../../ui/kit/element';
import type { AppEvent } from '../../ui/kit/events';
import { ElementSize } from '../../ui/kit/element-size';
import { formatTimeTaken } from '../../ui/kit/words/format';
import { emoji } from '../../ui/kit/icon';
import { goTo, leaveFor } from '../../ui/kit/navigation';
import '../../ui/board/link-board';
import cardsCss from '../../ui/kit/parts/cards.css?inline';
import { choiceField } from '../../ui/kit/fields/choice-field';
import '../../ui/kit/parts/page-frame';
import '../../ui/kit/parts/stat-list';
import '../../ui/kit/fields/text-field';
import { renderRule } from '../../ui/play/link/rule-names';
import { viewInPlay } from '../../ui/play/board-room';
import { gameAddress } from '../../ui/kit/launch';
import { NewGame } from '../../ui/play/new-game';
import { scoreStat, timeStat } from '../../ui/play/result-parts';
import challengeCss from './challenge-screen.css?inline';
import { type Finding, type PasteFault, findChallenges } from './find-challenges';
import { rivalName, scoringNote, yesOrNo } from './rival-words';

import type { Challenge } from './rules/read-challenge';
import { asOneLine } from '../../games/link/challenge/find-codes';
import { otherAddressesIn } from '../../games/link/challenge/other-links';
import type { LinkMode } from '../../games/link/play/link-mode';
import { DateWatcher } from '../../ui/kit/device/date-watcher';
import { linkFaultInWords } from '../../ui/kit/words/link-faults';
import type { DayBoards } from '../../ui/play/link/day-boards';
import { challengeWithDays } from './mode-with-days';
import type { ChallengeSetup } from './rules';

function explain({ fault }: PasteFault): string {
  switch (fault) {
    case 'missing':
      return msg('No challenge link was found in this text.');
    case 'backup':
      return msg('This is a backup, not a challenge. Paste it into Import text, in Settings.');
    case 'other-link':
      return msg('This link is not a challenge. A challenge link has #/challenge/ in it.');
    case 'paste-too-long':
      return msg('This text is too long. Paste only the message with the link.');
    default:
      return linkFaultInWords(fault);
  }
}

/** Introduces a challenge, from its link or from a paste. Nothing is saved until Start. */
@customElement('challenge-screen')
export class ChallengeScreen extends AppElement {
  static override styles = stylesFrom(cardsCss, challengeCss);

  /** What follows `#/` in the link. Empty when the player has come to paste one. */
  @property() address = '';

  @property({ attribute: false }) days: DayBoards | undefined;
  @state() private findings: readonly Finding[] = [];
  @state() private isPasting = false;
  @state() private offer: Challenge | undefined;
  /** The day whose board the offer has, once that is known. */
  @state() private date: string | undefined;
  private readonly services = new ServicesConsumer(this);
  private readonly newGame = new NewGame(
    this,
    this.services,
    () => this.mode,
    ({ day }) => day && this.days?.streakWarning(day),
  );
  private readonly box = new ElementSize(this);

  constructor() {
    super();
    new DateWatcher(this, this.services);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('address')) this.read(this.address && `#/${this.address}`, !this.address);
    if (changed.has('offer')) this.findDate().catch(this.services.store.platform.logError);
  }

  protected override render(): TemplateResult {
    const { offer, newGame, isPasting, date, days } = this;
    const challenges = this.findings.filter((found) => 'code' in found);
    const fault = this.findings.find((found) => 'fault' in found);
    const reason = fault && explain(fault);
    const isFound = challenges.length > 0;
    const start = offer && newGame.action(msg('Start the race'), offer.code);
    return html`
      <page-frame heading=${msg('Challenge')} .action=${start}>
        ${isFound ? this.renderChoice(challenges, reason) : renderWelcome(isPasting ? undefined : reason)}
        ${offer ? renderInvitation(offer, this.box, date && days?.introduction(date, offer.setup)) : nothing}
        ${isPasting || !isFound ? this.renderPasteField(isFound, reason) : nothing}
      </page-frame>
      ${newGame.renderSheet?.()}
    `;
  }

  private get mode(): LinkMode<ChallengeSetup> {
    return challengeWithDays(this.services.store, this.days);
  }

  private async findDate(): Promise<void> {
    const { offer } = this;
    this.date = undefined;
    const date = offer && (await this.days?.dateOf(offer.setup));
    if (offer === this.offer) this.date = date;
  }

  /** Asks which of several challenges is meant, and tells of a broken one beside them. */
  private renderChoice(challenges: readonly Challenge[], reason: string | undefined): unknown {
    if (this.findings.length === 1) return nothing;
    const choice = choiceField<Challenge | undefined>({
      label: msg('This text holds more than one challenge. Choose one.'),
      values: challenges,
      chosen: this.offer,
      describe: (each) => each && describe(each, challenges.indexOf(each) + 1),
      choose: (each) => (this.offer = each),
    });
    const warning = reason && msg(str`Another link in this text cannot be opened. ${reason}`);
    return html`
      <section class="card">
        ${challenges.length > 1 ? choice : nothing}
        ${warning ? html`<p class="warning" role="alert">${warning}</p>` : nothing}
      </section>
    `;
  }

  private renderPasteField(isFound: boolean, reason: string | undefined): TemplateResult {
    const fault = this.isPasting && !isFound ? reason : undefined;
    const usual = isFound
      ? msg('Challenge found.')
      : msg('The whole message will do: the link is picked out for you.');
    return html`
      <section class="card">
        <text-field
          label=${msg('Paste a challenge link')}
          rows="3"
          @edit=${({ detail }: AppEvent<'edit'>) => this.read(detail, true)}
        ></text-field>
        <p class=${fault ? 'warning' : 'soft'} role="status">${fault ?? usual}</p>
      </section>
    `;
  }

  private read(text: string, isPasting: boolean): void {
    this.isPasting = isPasting;
    this.findings = text.trim() ? findChallenges(text) : [];
    const [first, second] = this.findings.filter((found) => 'code' in found);
    this.offer = second ? undefined : first;
    if (this.offer) void this.showResultIfNotLeft(this.offer);
    const [other, another] = first ? [] : otherAddressesIn(asOneLine(text));
    if (isPasting && other && !another) goTo(other);
  }

  /** Starting the race again would replace a result that the player may not have sent back yet. */
  private async showResultIfNotLeft({ code }: Challenge): Promise<void> {
    const { game } = await this.services.store.savedGames.open(this.mode, '');
    const isThisRace = game?.position.run.setup.code === code && this.offer?.code === code;
    if (isThisRace && game.ending && this.isConnected) leaveFor(gameAddress(this.mode.id));
  }
}

/** Its place in the text comes first, because two links may have the same name and time. */
function describe({ setup, rival }: Challenge, place: number): string {
  const { width, height } = parseBoard(setup.board);
  return `${place}. ${rivalName(rival)} · ${formatTimeTaken(rival.timeMs)} · ${width}\u00a0×\u00a0${height}`;
}

/** Says what a challenge is, or why the link that led here is none. */
function renderWelcome(fault: string | undefined): TemplateResult {
  return html`
    <section class="card centred">
      ${emoji(fault ? thinkingUrl : ghostUrl)}
      <h2>${fault ? msg('Cannot open this') : msg('Ghost race')}</h2>
      ${
        fault
          ? html`<p class="warning" role="alert">${fault}</p>
              <p class="soft">${msg('Your saved games are untouched.')}</p>`
          : html`<p>
                ${msg('Play a friend’s board, and try to clear it before their ghost does.')}
              </p>
              <p class="soft">${msg('A made board or a run of Charms opens here too.')}</p>`
      }
    </section>
  `;
}

function renderInvitation(
  { setup, rival }: Challenge,
  screen: ElementSize,
  ofDay?: string,
): TemplateResult {
  const board = parseBoard(setup.board);
  const { isTurned } = viewInPlay(board, screen);
  const stats = [
    timeStat(rival.timeMs),
    scoreStat(rival.score),
    { label: msg('Had help'), value: yesOrNo(rival.helped) },
  ];
  return html`
    <section class="card centred">
      ${emoji(ghostUrl)}
      <h2>${msg(str`${rivalName(rival)} challenges you`)}</h2>
      ${ofDay ? html`<p class="day" role="status">${ofDay}</p>` : nothing}
      <stat-list .stats=${stats}></stat-list>
      <p class="soft scoring">${scoringNote()}</p>
      <link-board picture .board=${board} ?turned=${isTurned}></link-board>
      <p class="soft">${renderRule(setup.rule, isTurned)}</p>
    </section>
  `;
}
