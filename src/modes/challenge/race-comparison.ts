import { msg } from '@lit/localize';
import { type TemplateResult, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { AppElement, stylesFrom } from '../../ui/kit/element';
import { formatNumber } from '../../ui/kit/words/format';
import { formatRaceTime } from '../../ui/kit/words/race-time';
import comparisonCss from './race-comparison.css?inline';
import { rivalName, yesOrNo } from './rival-words';
import type { Rival } from './rules/read-challenge';

type RaceResult = Pick<Rival, 'timeMs' | 'score' | 'helped'>;

/** The player's result beside the rival's. */
@customElement('race-comparison')
export class RaceComparison extends AppElement {
  static override styles = stylesFrom(comparisonCss);

  @property({ attribute: false }) own!: RaceResult;
  @property({ attribute: false }) rival!: Rival;

  protected override render(): TemplateResult {
    const { own, rival } = this;
    const row = (
      label: string,
      cell: (result: RaceResult, other: RaceResult) => string,
    ): TemplateResult => html`
      <tr>
        <th scope="row">${label}</th>
        <td>${cell(own, rival)}</td>
        <td>${cell(rival, own)}</td>
      </tr>
    `;
    return html`
      <table>
        <thead>
          <tr>
            <td></td>
            <th scope="col">${msg('You')}</th>
            <th scope="col"><bdi>${rivalName(rival)}</bdi></th>
          </tr>
        </thead>
        <tbody>
          ${row(msg('Time'), ({ timeMs }, other) => formatRaceTime(timeMs, other.timeMs))}
          ${row(msg('Score'), ({ score }) => formatNumber(score))}
          ${row(msg('Had help'), ({ helped }) => yesOrNo(helped))}
        </tbody>
      </table>
    `;
  }
}
