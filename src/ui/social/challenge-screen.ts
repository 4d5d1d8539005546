import { msg, str } from '@lit/localize';
import ghostUrl from 'emoji:ghost';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { type Challenge, findChallenge, readChallenge } from '../../games/link/challenge/challenge';
import type { ChallengeFault } from '../../games/link/challenge/envelope';
import { type ChallengeSetup, challenge } from '../../games/link/modes/challenge';
import { parseBoard } from '../../games/link/notation';
import { formatNumber, formatTimeTaken } from '../base/format';
import { emoji } from '../base/icon';
import '../link/board-picture';
import { renderRule } from '../link/rule-names';
import { typedText } from '../parts/fields';
import { pageStyles } from '../parts/page';
import { SetupPage } from '../parts/setup-page';
import { rivalName } from './challenge';
import challengeCss from './challenge-screen.css?inline';

function explain({ fault }: ChallengeFault): string {
  return {
    missing: msg('No challenge link was found in this text.'),
    'too-long': msg('This link is too long to be a challenge.'),
    newer: msg('This challenge is from a newer version. Update the app and try again.'),
    cut: msg('This link is cut short. Ask for the whole link.'),
    altered: msg('This link was altered or damaged on the way. Ask for it again.'),
    illegal: msg('This link was altered: its moves do not clear the board.'),
  }[fault];
}

/** Introduces a challenge, from its link or from a paste. Nothing is saved until Start. */
@customElement('challenge-screen')
export class ChallengeScreen extends SetupPage<ChallengeSetup> {
  static override styles = pageStyles(challengeCss);

  /** Empty when the player has come to paste a link. */
  @property() code = '';

  protected readonly mode = challenge;
  @state() private found: Challenge | ChallengeFault | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.code) this.found = readChallenge(this.code);
  }

  protected override isSameGame(saved: ChallengeSetup, wanted: ChallengeSetup): boolean {
    return saved.code === wanted.code;
  }

  protected heading(): string {
    return msg('Challenge');
  }

  protected content(): TemplateResult {
    const { found } = this;
    const fault = found && 'fault' in found ? explain(found) : undefined;
    const paste = html`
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
        <p class=${fault ? 'warning' : 'soft'} role="status">
          ${fault ?? msg('The whole message will do: the link is picked out for you.')}
        </p>
      </section>
    `;
    return html`
      ${!this.code || fault || !found ? paste : nothing}
      ${found && !('fault' in found) ? renderInvitation(found) : nothing}
    `;
  }

  protected override footer(): unknown {
    const { found } = this;
    return (
      found && !('fault' in found) && this.renderStartButton(msg('Start the race'), found.code)
    );
  }

  private onInput(event: Event): void {
    const text = typedText(event);
    this.code = '';
    this.found = text.trim() ? findChallenge(text) : undefined;
  }
}

function renderInvitation({ setup, rival }: Challenge): TemplateResult {
  const result = msg(
    str`Time ${formatTimeTaken(rival.timeMs)} · ${formatNumber(rival.score)} points`,
  );
  return html`
    <section class="card centred">
      ${emoji(ghostUrl)}
      <h2>${msg(str`${rivalName(rival)} challenges you`)}</h2>
      <p>${result}<br />${rival.helped ? msg('With help.') : msg('No help.')}</p>
      <board-picture .board=${parseBoard(setup.board)}></board-picture>
      <p class="soft">${renderRule(setup.rule)}</p>
    </section>
  `;
}
