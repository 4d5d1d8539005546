import openIcon from 'icon:chevron-down';
import { type TemplateResult, html } from 'lit';
import { guardTouches } from '../../input/stray-taps';
import { icon } from '../icon';

/** Fields that are put away behind a line with their current choice. Its host needs `field-groups.css`. */
export function fold(label: string, choice: unknown, fields: unknown): TemplateResult {
  return html`
    <details class="fold titled">
      <summary @click=${toggle}>
        <b>${label}</b> <span class="soft">${choice}</span> ${icon(openIcon)}
      </summary>
      ${fields}
    </details>
  `;
}

/** The browser's `toggle` event comes later, when a thumb may have aimed at something that then moves. */
function toggle(click: Event): void {
  click.preventDefault();
  const details = (click.currentTarget as HTMLElement).parentElement as HTMLDetailsElement;
  details.toggleAttribute('open');
  details.scrollIntoView({ block: 'nearest' });
  // Or a double tap would close it again, or choose what has come under the thumb.
  guardTouches();
}
