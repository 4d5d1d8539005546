import { type TemplateResult, html } from 'lit';

export interface Stat {
  readonly label: string;
  readonly value: string;
}

/** A row of large figures, each above its label. Its host needs `stat-list.css`. */
export function statList(stats: readonly Stat[]): TemplateResult {
  const stat = ({ label, value }: Stat): TemplateResult => html`
    <div>
      <dt class="soft">${label}</dt>
      <dd>${value}</dd>
    </div>
  `;
  return html`<dl class="stats">${stats.map(stat)}</dl>`;
}
