import { msg } from '@lit/localize';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Signal } from '../../core/signal';
import { ServicesConsumer } from '../base/context';
import { AppElement, stylesFrom } from '../base/element';
import { giveFeedback } from '../base/feedback';
import { formatTimeLeft, formatTimeTaken } from '../base/format';
import { styled } from '../base/styled';
import { Subscription } from '../base/subscription';
import timerBarCss from './timer-bar.css?inline';

export interface Reading {
  readonly label: string;
  readonly value: number;
  readonly max: number;
  readonly text: string;
  readonly isUrgent?: boolean;
  /** A rival's place on the bar. */
  readonly ghost?: { readonly value: number; readonly url: string; readonly text: string };
}

const URGENT_SECONDS = 15;

export function countdownReading(leftMs: number, fullMs: number): Reading {
  const value = Math.ceil(leftMs / 1000);
  const max = Math.max(value, fullMs / 1000);
  return {
    label: msg('Time left'),
    value,
    max,
    text: formatTimeLeft(leftMs),
    isUrgent: value <= URGENT_SECONDS,
  };
}

/** For a game without a countdown. */
export function pairsReading(done: number, total: number, elapsedMs?: number): Reading {
  const text = elapsedMs === undefined ? `${done} / ${total}` : formatTimeTaken(elapsedMs);
  return { label: msg('Pairs done'), value: done, max: total, text };
}

/** The only element that the ticking clock redraws. It sounds once when time begins to run short. */
@customElement('timer-bar')
export class TimerBar extends AppElement {
  static override styles = stylesFrom(timerBarCss);

  @property({ attribute: false }) ticks!: Signal;
  @property({ attribute: false }) read!: () => Reading;
  private readonly services = new ServicesConsumer(this);
  private shown: Reading | undefined;

  constructor() {
    super();
    new Subscription(this, () => this.ticks, this.onTick);
  }

  protected override render(): TemplateResult {
    const { label, value, max, text, isUrgent, ghost } = (this.shown = this.read());
    const share = (amount: number): number => Math.min(amount / max, 1) * 100;
    const marker =
      ghost &&
      html`<div class="ghost" ${styled(`translate: ${share(ghost.value)}%`)}>
        <img src=${ghost.url} alt="" />
      </div>`;
    return html`
      <div
        class="bar ${isUrgent ? 'urgent' : ''}"
        role="progressbar"
        aria-label=${label}
        aria-valuemin="0"
        aria-valuemax=${max}
        aria-valuenow=${Math.min(value, max)}
        aria-valuetext=${ghost?.text ?? nothing}
      >
        <div class="rail">
          <div class="track">
            <div class="fill" ${styled(`translate: ${share(value) - 100}%`)}></div>
          </div>
          ${marker}
        </div>
        <span>${text}</span>
      </div>
    `;
  }

  private readonly onTick = (): void => {
    const reading = this.read();
    if (reading.isUrgent && !this.shown?.isUrgent) giveFeedback(this.services.store, 'hurry');
    if (JSON.stringify(reading) !== JSON.stringify(this.shown)) this.requestUpdate();
  };
}
