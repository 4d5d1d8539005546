import { msg } from '@lit/localize';
import { type TemplateResult, html } from 'lit';

/** Some keys, and what they do. */
export type KeyNote = readonly [keys: readonly string[], use: string];

export const ARROW_KEYS = ['←', '↑', '↓', '→'];

export const pauseKey = (): KeyNote => [['Esc'], msg('Pause')];

export const gridKeys = (): KeyNote[] => [
  [ARROW_KEYS, msg('Move')],
  [['↵'], msg('Pick')],
  pauseKey(),
];

/** The style sheet writes the letter, which keeps it out of a button's name. */
export const keyCap = (key: string): TemplateResult =>
  html`<kbd aria-hidden="true" data-key=${key}></kbd>`;

export function renderKeyNotes(notes: readonly KeyNote[]): TemplateResult {
  return html`
    <div class="keys soft" aria-hidden="true">
      ${notes.map(([keys, use]) => html`<p data-use=${use}>${keys.map(keyCap)}</p>`)}
    </div>
  `;
}
