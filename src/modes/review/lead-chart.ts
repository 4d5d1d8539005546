import { msg, str } from '@lit/localize';
import { type TemplateResult, html, svg } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { itemAt } from '../../core/lists';
import { type Runner, leadChanges, pairsAt } from '../../games/link/review/lead';
import { numbersIn } from '../../games/link/review/recording';
import type { Tape } from '../../store/formats/tapes';
import { AppElement, stylesFrom } from '../../ui/kit/element';
import { styled } from '../../ui/kit/styled';
import { formatNumber } from '../../ui/kit/words/format';
import { RACER_COLOURS } from '../../ui/play/race/racer-look';
import chartCss from './lead-chart.css?inline';
import { runnerName } from './words';

const [WIDTH, HEIGHT] = [300, 80];

const colourOf = (runner: number): string => itemAt(RACER_COLOURS, runner % RACER_COLOURS.length);

/** Everyone's pairs over time, with a ring wherever the lead changed. */
@customElement('lead-chart')
export class LeadChart extends AppElement {
  static override styles = stylesFrom(chartCss);

  @property({ attribute: false }) tape!: Tape;
  /** The time of play that is shown. */
  @property({ attribute: false }) at = 0;

  protected override render(): TemplateResult {
    const { tape, at } = this;
    const x = this.xOf(at);
    const key = (runner: Runner, index: number): TemplateResult =>
      html`<li>
        <i ${styled(`background: ${colourOf(index)}`)}></i><bdi>${runnerName(runner.name)}</bdi>
        <b>${formatNumber(pairsAt(runner, at))}</b>
      </li>`;
    const changes = leadChanges(tape.runners, tape.timeMs).length;
    return html`
      <div class="on-table">
        <svg
          role="img"
          aria-label=${msg(str`Pairs over time. Changes of lead: ${changes}`)}
          viewBox="-5 -5 ${WIDTH + 10} ${HEIGHT + 10}"
        >
          <line x1=${x} x2=${x} y1="-5" y2=${HEIGHT + 5} />
          ${guard([tape], () => this.renderLines())}
        </svg>
        <ul aria-label=${msg('Pairs done')}>
          ${tape.runners.map(key)}
        </ul>
      </div>
    `;
  }

  private xOf(at: number): number {
    return WIDTH * Math.min(1, at / (this.tape.timeMs || 1));
  }

  private renderLines(): unknown {
    const { runners, timeMs } = this.tape;
    const most = Math.max(1, ...runners.map((runner) => pairsAt(runner, timeMs)));
    const yOf = (pairs: number): number => HEIGHT * (1 - pairs / most);
    const line = ({ headStart, times }: Runner, index: number): unknown => {
      const steps = numbersIn(times)
        .filter((at) => at <= timeMs)
        .map((at, pair) => `H${this.xOf(at)}V${yOf(headStart + pair + 1)}`);
      const path = `M0 ${yOf(headStart)}${steps.join('')}H${WIDTH}`;
      return svg`<path d=${path} stroke=${colourOf(index)} stroke-width=${index === 0 ? 2.6 : 1.4} />`;
    };
    const rings = leadChanges(runners, timeMs).map(
      ({ at, leader }) =>
        svg`<circle r="3.6" cx=${this.xOf(at)} cy=${yOf(pairsAt(itemAt(runners, leader), at))} fill=${colourOf(leader)} />`,
    );
    return [runners.map(line).reverse(), rings];
  }
}
