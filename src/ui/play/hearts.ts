import heartIcon from 'icon:heart';
import { type TemplateResult, html } from 'lit';
import { range } from '../../core/lists';
import { icon } from '../base/icon';

/** More than this are shown as a number. */
const MOST_HEARTS = 5;

/** What is left of a player's lives or mistakes. Its host needs `frame.css`. */
export function hearts(label: string, left: number, total: number): TemplateResult {
  const heart = (index: number): TemplateResult =>
    html`<span class=${index < left ? 'filled' : 'soft'}>${icon(heartIcon)}</span>`;
  const row = total > MOST_HEARTS ? html`${heart(0)} <b>${left}</b>` : range(total).map(heart);
  return html`<span class="hearts" role="img" aria-label=${label}>${row}</span>`;
}
