import { msg } from '@lit/localize';
import openIcon from 'icon:chevron-down';
import { type TemplateResult, html, nothing } from 'lit';
import { emoji, icon } from '../../kit/icon';
import type { ModeEntry } from '../mode-entry';
import type { ModeHelp } from '../mode-guide';
import { bullets } from './general-cards';
import './mode-picture';

export interface HelpTopic {
  readonly entry: ModeEntry;
  readonly help: ModeHelp;
}

/** A mode's picture and its first point. The other points are folded away. */
export function modeCard({ entry, help }: HelpTopic, isOpen: boolean): TemplateResult {
  const [lead, ...further] = help.points();
  const details = html`
    <details ?open=${isOpen}>
      <summary aria-label="${entry.name()}: ${msg('Show more')}">${icon(openIcon)}</summary>
      ${bullets(further)} ${help.guide?.()}
    </details>
  `;
  return html`
    <section class="card mode">
      <mode-picture .help=${help}></mode-picture>
      <div class="words">
        <h2>${emoji(entry.emblem)} ${entry.name()}</h2>
        <p>${lead}</p>
        ${further.length > 0 ? details : nothing}
      </div>
    </section>
  `;
}
