import { msg, str } from '@lit/localize';
import parIcon from 'icon:star';
import timeIcon from 'icon:timer';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Signal } from '../../core/signal';
import { ServicesConsumer } from '../kit/services';
import { AppElement, stylesFrom } from '../kit/element';
import { giveFeedback } from '../kit/device/feedback';
import { formatTimeLeft, formatTimeTaken } from '../kit/words/format';
import { icon } from '../kit/icon';
import { styled } from '../kit/styled';
import { ClockReading } from './clock-reading';
import timerBarCss from './timer-bar.css?inline';

export interface Reading {
  /** Each has its own look. */
  readonly kind: 'time-left' | 'par' | 'progress';
  readonly label: string;
  /** Stands before the bar, and `text` after it. */
  readonly caption?: string;
  readonly value: number;
  readonly max: number;
  readonly text: string;
  readonly isUrgent?: boolean;
  /** What a screen reader says in the place of the value. */
  readonly spoken?: string;
}

const ICONS = { 'time-left': timeIcon, par: parIcon, progress: undefined };
const URGENT_SECONDS = 15;

export function countdownReading(leftMs: number, fullMs: number): Reading {
  const value = Math.ceil(leftMs / 1000);
  const max = Math.max(value, fullMs / 1000);
  return {
    kind: 'time-left',
    label: msg('Time left'),
    caption: msg('Time left'),
    value,
    max,
    text: formatTimeLeft(leftMs),
    isUrgent: value <= URGENT_SECONDS,
  };
}

/** For a game without a countdown. */
export function pairsReading(done: number, total: number, elapsedMs?: number): Reading {
  const count = `${done} / ${total}`;
  const isTimed = elapsedMs !== undefined;
  return {
    kind: 'progress',
    label: msg('Pairs done'),
    caption: isTimed ? msg(str`Pairs ${count}`) : msg('Pairs'),
    value: done,
    max: total,
    text: isTimed ? formatTimeTaken(elapsedMs) : count,
  };
}

/**
 * The clock redraws it, and not the screen round it. It sounds once when time begins to run short.
 *
 * @slot - Lies on the bar.
 */
@customElement('timer-bar')
export class TimerBar extends AppElement {
  static override styles = stylesFrom(timerBarCss);

  @property({ attribute: false }) ticks!: Signal;
  @property({ attribute: false }) read!: () => Reading;
  private readonly services = new ServicesConsumer(this);
  private readonly reading = new ClockReading(
    this,
    () => this.ticks,
    () => this.read(),
    ({ isUrgent }, shown) => {
      if (isUrgent && !shown?.isUrgent) giveFeedback(this.services.store, 'hurry');
    },
  );

  protected override render(): TemplateResult {
    const { kind, label, caption, value, max, text, isUrgent, spoken } = this.reading.take();
    const sign = ICONS[kind];
    const percent = Math.min(value / max, 1) * 100;
    return html`
      <div
        class="bar ${kind} ${isUrgent ? 'urgent' : ''} ${value < max ? '' : 'full'}"
        role="progressbar"
        aria-label=${label}
        aria-valuemin="0"
        aria-valuemax=${max}
        aria-valuenow=${Math.min(value, max)}
        aria-valuetext=${spoken ?? nothing}
      >
        ${caption && html`<span class="caption">${sign && icon(sign)} ${caption}</span>`}
        <div class="rail">
          <div class="track">
            <div class="fill" ${styled(`translate: ${percent - 100}%`)}></div>
          </div>
          <slot></slot>
        </div>
        <span class="text">${text}</span>
      </div>
    `;
  }
}
