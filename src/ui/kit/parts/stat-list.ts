import { type TemplateResult, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { AppElement, stylesFrom } from '../element';
import statsCss from './stat-list.css?inline';

export interface Stat {
  readonly label: string;
  readonly value: string;
}

/**
 * A row of large figures, each above its label.
 *
 * @attr {boolean} columns - Smaller figures, in columns that line up from one list to the next.
 */
@customElement('stat-list')
export class StatList extends AppElement {
  static override styles = stylesFrom(statsCss);

  @property({ attribute: false }) stats: readonly Stat[] = [];

  protected override render(): TemplateResult {
    const stat = ({ label, value }: Stat): TemplateResult => html`
      <div>
        <dt class="soft">${label}</dt>
        <dd>${value}</dd>
      </div>
    `;
    return html`<dl class="stats">${this.stats.map(stat)}</dl>`;
  }
}
