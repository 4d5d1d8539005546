import { msg, str } from '@lit/localize';
import helpIcon from 'icon:info';
import hintIcon from 'icon:lightbulb';
import shuffleIcon from 'icon:shuffle';
import undoIcon from 'icon:undo-2';
import lossIcon from 'icon:x';
import { type PropertyValues, type TemplateResult, html, nothing } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { ifDefined } from 'lit/directives/if-defined.js';
import type { Finding } from '../../games/link/review/losses';
import type { Moment } from '../../games/link/review/moments';
import { isShortcut } from '../../ui/input/key-listener';
import { preventFling } from '../../ui/input/pointers';
import { cancelTap } from '../../ui/input/taps';
import { AppElement, stylesFrom } from '../../ui/kit/element';
import { icon } from '../../ui/kit/icon';
import { styled } from '../../ui/kit/styled';
import { formatShortTime } from '../../ui/kit/words/format';
import { language } from '../../ui/kit/words/locale';
import chartCss from './pair-chart.css?inline';
import type { Study } from './study';
import { notesOn } from './words';

const AID_ICONS = { hint: hintIcon, help: helpIcon, shuffle: shuffleIcon, undo: undoIcon };
const STEPS: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  Home: -Infinity,
  End: Infinity,
};
/** One very long pair must not flatten the others. */
const TALLEST_IN_USUAL_PAIRS = 12;

/**
 * A bar for each pair's time, to tap or scrub along. It is one stop for Tab.
 *
 * @fires choose
 */
@customElement('pair-chart')
export class PairChart extends AppElement {
  static override styles = stylesFrom(chartCss);

  @property({ attribute: false }) study!: Study;
  @property({ attribute: false }) findings: readonly Finding[] = [];
  @property({ attribute: false }) index = 0;

  @query('.bars') private bars!: HTMLElement;

  protected override render(): TemplateResult {
    const { study, index } = this;
    const { moments, stalls } = study;
    const tallest = Math.min(
      Math.max(...moments.map(({ ms }) => ms)),
      TALLEST_IN_USUAL_PAIRS * Math.max(1000, stalls?.usualMs ?? Infinity),
    );
    const current = Math.min(index, moments.length - 1);
    const bar = (moment: Moment, at: number): unknown =>
      guard([moment, at === index, at === current, this.findings, language()], () =>
        this.renderBar(moment, Math.min(1, moment.ms / (tallest || 1)), at === current),
      );
    return html`
      <div
        class="bars"
        role="toolbar"
        aria-label=${msg('Time for each pair')}
        @pointerdown=${this.onDown}
        @pointermove=${this.onMove}
        @touchmove=${preventFling}
        @keydown=${this.onKey}
      >
        ${moments.map(bar)}
      </div>
    `;
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (changed.has('index') && this.shadowRoot?.activeElement)
      this.bars.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  }

  private renderBar(moment: Moment, height: number, isTabStop: boolean): TemplateResult {
    const { study } = this;
    const { number, ms, aids, wasTakenBack } = moment;
    const [isStall, isLoss] = [study.isStall(moment), study.lossAt(moment) !== undefined];
    const signs = [...aids.map((aid) => AID_ICONS[aid]), ...(isLoss ? [lossIcon] : [])];
    const notes = [...(isStall ? [msg('Stall')] : []), ...notesOn(moment)].join(', ');
    return html`
      <button
        class="${isStall ? 'stall' : ''} ${isLoss ? 'loss' : ''} ${wasTakenBack ? 'undone' : ''}"
        tabindex=${isTabStop ? 0 : -1}
        aria-label=${msg(str`Pair ${number}, ${formatShortTime(ms)}`)}
        aria-current=${ifDefined(number - 1 === this.index ? 'true' : undefined)}
        title=${ifDefined(notes || undefined)}
        @click=${() => this.send('choose', number - 1)}
      >
        <i ${styled(`height: ${100 * height}%`)}></i
        >${signs.length > 0 ? html`<span>${signs.map((sign) => icon(sign))}</span>` : nothing}
      </button>
    `;
  }

  private onDown(event: PointerEvent): void {
    if (event.button !== 0) return;
    cancelTap(event.pointerId);
    this.bars.setPointerCapture(event.pointerId);
    this.onMove(event);
  }

  private onMove({ pointerId, x }: PointerEvent): void {
    if (!this.bars.hasPointerCapture(pointerId)) return;
    const { left, width } = this.bars.getBoundingClientRect();
    this.choose(Math.floor(((x - left) / width) * this.study.moments.length));
  }

  private onKey(event: KeyboardEvent): void {
    const step = isShortcut(event) ? undefined : STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    this.choose(this.index + step);
  }

  private choose(index: number): void {
    this.send('choose', Math.max(0, Math.min(index, this.study.moments.length - 1)));
  }
}
