import { msg, str } from '@lit/localize';
import lostIcon from 'icon:circle-alert';
import winnableIcon from 'icon:circle-check';
import unknownIcon from 'icon:circle-help';
import {
  type ReactiveController,
  type ReactiveControllerHost,
  type TemplateResult,
  html,
} from 'lit';
import type { Board } from '../../games/link/board/board';
import { openPairs } from '../../games/link/board/links';
import type { Advice } from '../../games/link/play/advice';
import { icon } from '../base/icon';
import { store } from '../base/store';
import type { LinkSession } from './link-tools';

/** With the setting on, says whether the board can still be won and how many pairs are open. */
export class Coach implements ReactiveController {
  private judged: Board | undefined;

  constructor(
    private readonly host: ReactiveControllerHost & { readonly session: LinkSession },
    private readonly advice: Advice,
  ) {
    host.addController(this);
  }

  hostUpdated(): void {
    const { session } = this.host;
    if (!this.isOn || this.judged === session.state.board) return;
    this.judged = session.state.board;
    void this.advice.verdict().then(() => this.host.requestUpdate());
    if (!session.state.helped) queueMicrotask(() => session.play({ type: 'help' }));
  }

  /** Beside other text it is brief: the sign and the number, with its words only spoken. */
  render(isBrief: boolean): TemplateResult | undefined {
    if (!this.isOn) return undefined;
    const signs = {
      winnable: [winnableIcon, msg('Can be won')],
      lost: [lostIcon, msg('Cannot be won')],
      unknown: [unknownIcon, msg('Not sure yet')],
    } as const;
    const answer = this.advice.known?.answer ?? 'unknown';
    const [markup, words] = signs[answer];
    const open = openPairs(this.host.session.state.board).length;
    const count = open === 1 ? msg('1 pair open') : msg(str`${open} pairs open`);
    const full = `${words} · ${count}`;
    const brief = html`<span class="spoken">${full}</span><b aria-hidden="true">${open} · </b>`;
    const kind = answer === 'lost' ? 'warning' : '';
    return html`<span class=${kind}>${icon(markup)} ${isBrief ? brief : full}</span>`;
  }

  private get isOn(): boolean {
    return store.settings.coach && this.host.session.isPlaying && !this.host.session.isPaused;
  }
}
