import { type TemplateResult, html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Signal } from '../../core/signal';
import { cue } from '../base/feedback';
import { formatNumber } from '../base/format';
import { icon } from '../base/icon';
import '../parts/timer-bar';
import type { Reading } from '../parts/timer-bar';

/** The parts of a game's screen. The board gets whatever room the others leave. */
export interface Frame {
  readonly corner?: unknown;
  readonly heading: string;
  readonly detail?: unknown;
  readonly figure?: unknown;
  readonly bar?: unknown;
  readonly board: unknown;
  readonly line?: unknown;
  readonly tools?: unknown;
  /** Under a sheet the tools keep their room, but are gone for fingers and screen readers. */
  readonly hidesTools?: boolean;
}

export interface Tool {
  readonly label: string;
  readonly icon: string;
  /** The price, as a badge and in words. */
  readonly cost?: { readonly badge: unknown; readonly words: string };
  /** An unavailable tool still takes the tap, so that it can say why. */
  readonly isAvailable: boolean;
  readonly use: () => void;
}

/** Its host needs `frame.css`. */
export function frame(parts: Frame): TemplateResult {
  return html`
    <div class="frame">
      <header>
        ${parts.corner}
        <div class="titles">
          <h1>${parts.heading}</h1>
          <p class="detail soft">${parts.detail}</p>
        </div>
        ${parts.figure}
      </header>
      <div class="meter">${parts.bar}</div>
      ${parts.board}
      <p class="line"><span>${parts.line}</span></p>
      <div class="tools ${parts.hidesTools ? 'hidden' : ''}">${parts.tools}</div>
    </div>
  `;
}

/** The large number at the top right. Screen readers get its label first, and plain digits. */
export function figure(label: string, value: number): TemplateResult {
  return html`
    <p class="figure">
      <span class="spoken">${`${label} ${value}`}</span>
      ${keyed(value, html`<b aria-hidden="true">${formatNumber(value)}</b>`)}
      <small class="soft" aria-hidden="true">${label}</small>
    </p>
  `;
}

export function timerBar(ticks: Signal, read: () => Reading): TemplateResult {
  return html`<timer-bar .ticks=${ticks} .read=${read} @urgent=${() => cue('hurry')}></timer-bar>`;
}

export function toolButton(tool: Tool): TemplateResult {
  const { label, cost } = tool;
  return html`
    <button
      class="button raised stacked"
      data-quick="within"
      aria-disabled=${tool.isAvailable ? 'false' : 'true'}
      @click=${tool.use}
    >
      ${icon(tool.icon)}${label}
      ${cost && html`<span class="spoken">${cost.words}</span><span class="badge" aria-hidden="true">${cost.badge}</span>`}
    </button>
  `;
}
