import { msg, str } from '@lit/localize';
import ghostUrl from 'emoji:ghost';
import thinkingUrl from 'emoji:thinking-face';
import { type PropertyValues, type TemplateResult, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { parseBoard } from '../../games/link/board/notation';
import type { ChallengeFault } from '../../games/link/challenge/envelope';
import { ServicesConsumer } from '../../ui/base/context';
import { AppElement, stylesFrom } from '../../ui/base/element';
import { emoji } from '../../ui/base/icon';
import '../../ui/board/board-picture';
import cardsCss from '../../ui/kit/cards.css?inline';
import '../../ui/kit/page-frame';
import '../../ui/kit/stat-list';
import '../../ui/kit/text-field';
import { renderRule } from '../../ui/link/rule-names';
import { NewGame } from '../../ui/play/new-game';
import { scoreStat, timeStat } from '../../ui/play/result-parts';
import challengeCss from './challenge-screen.css?inline';
import { rivalName, yesOrNo } from './rival-words';
import { challenge } from './rules';
import { type Challenge, findChallenge, readChallenge } from './rules/read-challenge';

type ChallengeOrFault = Challenge | ChallengeFault;

function faultIn(found: ChallengeOrFault | undefined): string | undefined {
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
export class ChallengeScreen extends AppElement {
  static override styles = stylesFrom(cardsCss, challengeCss);

  /** Empty when the player has come to paste a link. */
  @property() code = '';

  @state() private linked: ChallengeOrFault | undefined;
  @state() private pasted: ChallengeOrFault | undefined;
  private readonly newGame = new NewGame(this, new ServicesConsumer(this), () => challenge);

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('code')) this.linked = this.code ? readChallenge(this.code) : undefined;
  }

  protected override render(): TemplateResult {
    const { linked, offer, newGame } = this;
    const start = offer && newGame.action(msg('Start the race'), offer.code);
    return html`
      <page-frame heading=${msg('Challenge')} .action=${start}>
        ${offer ? renderInvitation(offer) : renderWelcome(faultIn(linked))}
        ${linked && linked === offer ? nothing : this.renderPasteField()}
      </page-frame>
      ${newGame.renderSheet?.()}
    `;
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
        <text-field
          label=${msg('Paste a challenge link')}
          rows="3"
          @edit=${this.onEdit}
        ></text-field>
        <p class=${fault ? 'warning' : 'soft'} role="status">${fault ?? usual}</p>
      </section>
    `;
  }

  private onEdit({ detail: text }: CustomEvent<string>): void {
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
      <stat-list .stats=${stats}></stat-list>
      <board-picture .board=${parseBoard(setup.board)}></board-picture>
      <p class="soft">${renderRule(setup.rule)}</p>
    </section>
  `;
}
