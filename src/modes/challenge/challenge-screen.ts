import { msg, str } from '@lit/localize';
import ghostUrl from 'emoji:ghost';
import thinkingUrl from 'emoji:thinking-face';
import { type PropertyValues, type TemplateResult, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { type Challenge, findChallenge, readChallenge } from '../../games/link/challenge/challenge';
import type { ChallengeFault } from '../../games/link/challenge/envelope';
import { type ChallengeSetup, challenge } from './rules';
import { parseBoard } from '../../games/link/board/notation';
import { emoji } from '../../ui/base/icon';
import '../../ui/link/board-picture';
import { renderRule } from '../../ui/link/rule-names';
import { typedText } from '../../ui/parts/fields';
import { pageStyles } from '../../ui/parts/page';
import { SetupPage } from '../../ui/parts/setup-page';
import { statList } from '../../ui/parts/stat-list';
import statsCss from '../../ui/parts/stat-list.css?inline';
import { scoreStat, timeStat } from '../../ui/play/result-parts';
import { rivalName, yesOrNo } from './presentation';
import challengeCss from './challenge-screen.css?inline';

type Finding = Challenge | ChallengeFault;

function faultIn(found: Finding | undefined): string | undefined {
  if (!found || !('fault' in found)) return undefined;
  return {
    missing: msg('No challenge link was found in this text.'),
    'too-long': msg('This link is too long to be a challenge.'),
    newer: msg('This challenge is from a newer version. Update the app and try again.'),
    cut: msg('This link is cut short. Ask for the whole link.'),
    altered: msg('This link was altered or damaged on the way. Ask for it again.'),
    illegal: msg('This link was altered: its moves do not clear the board.'),
  }[found.fault];
}

/** Introduces a challenge, from its link or from a paste. Nothing is saved until Start. */
@customElement('challenge-screen')
export class ChallengeScreen extends SetupPage<ChallengeSetup> {
  static override styles = pageStyles(statsCss, challengeCss);

  /** Empty when the player has come to paste a link. */
  @property() code = '';

  protected readonly mode = challenge;
  @state() private linked: Finding | undefined;
  @state() private pasted: Finding | undefined;

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('code')) this.linked = this.code ? readChallenge(this.code) : undefined;
  }

  protected override isSameGame(saved: ChallengeSetup, wanted: ChallengeSetup): boolean {
    return saved.code === wanted.code;
  }

  protected heading(): string {
    return msg('Challenge');
  }

  protected content(): TemplateResult {
    const { linked, offer } = this;
    return html`
      ${offer ? renderInvitation(offer) : renderWelcome(faultIn(linked))}
      ${linked && linked === offer ? nothing : this.renderPasteField()}
    `;
  }

  protected override footer(): unknown {
    return this.offer && this.renderStartButton(msg('Start the race'), this.offer.code);
  }

  private get offer(): Challenge | undefined {
    const found = this.pasted ?? this.linked;
    return found && !('fault' in found) ? found : undefined;
  }

  private renderPasteField(): TemplateResult {
    const fault = faultIn(this.pasted);
    const usual = this.offer
      ? msg('Challenge found.')
      : msg('The whole message will do: the link is picked out for you.');
    return html`
      <section class="card">
        <label class="text-field">
          ${msg('Paste a challenge link')}
          <textarea
            rows="3"
            autocapitalize="off"
            spellcheck="false"
            @input=${this.onInput}
          ></textarea>
        </label>
        <p class=${fault ? 'warning' : 'soft'} role="status">${fault ?? usual}</p>
      </section>
    `;
  }

  private onInput(event: Event): void {
    const text = typedText(event);
    this.linked = undefined;
    this.pasted = text.trim() ? findChallenge(text) : undefined;
  }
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
            </p>`
      }
    </section>
  `;
}

function renderInvitation({ setup, rival }: Challenge): TemplateResult {
  const stats = [
    timeStat(rival.timeMs),
    scoreStat(rival.score),
    { label: msg('Had help'), value: yesOrNo(rival.helped) },
  ];
  return html`
    <section class="card centred">
      ${emoji(ghostUrl)}
      <h2>${msg(str`${rivalName(rival)} challenges you`)}</h2>
      ${statList(stats)}
      <board-picture .board=${parseBoard(setup.board)}></board-picture>
      <p class="soft">${renderRule(setup.rule)}</p>
    </section>
  `;
}
