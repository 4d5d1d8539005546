import { msg, str } from '@lit/localize';
import { type PropertyValues, type TemplateResult, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Hand } from '../../../games/link/charms/hand';
import type { CharmBoard } from '../../../games/link/charms/model';
import { totalOf } from '../../../games/link/charms/sum';
import { AppElement, stylesFrom } from '../../../ui/kit/element';
import type { AppEvent } from '../../../ui/kit/events';
import { prefersLessMotion } from '../../../ui/kit/look/look';
import { styled } from '../../../ui/kit/styled';
import { formatNumber } from '../../../ui/kit/words/format';
import { plural } from '../../../ui/kit/words/word-forms';
import './charm-hand';
import { type Count, countsOf, finalCount } from './count';
import panelCss from './score-panel.css?inline';
import { type ShownLink, tierOfLink } from './shown-link';

/** From so few links on, their number warns. */
const FEW_LINKS = 2;

export const linksLeftInWords = (count: number): string =>
  plural(count, msg(str`${count} {link|links} left`));

/**
 * The bar, the hand and a link's sum. It counts out a link that has been made, and nothing waits for
 * that: the next choice or link simply takes over.
 *
 * @fires choose - A charm was tapped.
 */
@customElement('score-panel')
export class ScorePanel extends AppElement {
  static override styles = stylesFrom(panelCss);

  /** Undefined while it is being dealt. */
  @property({ attribute: false }) board: CharmBoard | undefined;
  @property({ attribute: false }) target = 1;
  @property({ attribute: false }) hand: Hand = [];
  @property({ attribute: false }) shown: ShownLink | undefined;

  /** The first is on the screen. */
  @state() private counts: readonly Count[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.timer);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('shown')) return;
    const { shown } = this;
    if (!shown) this.count([]);
    else this.count(shown.isMade && !prefersLessMotion() ? countsOf(shown) : [finalCount(shown)]);
  }

  protected override render(): TemplateResult {
    const { board, shown, target } = this;
    const [count] = this.counts;
    const isMade = shown?.isMade ?? false;
    const score = (count && count.stage !== 'landed' ? shown?.board : board)?.score ?? 0;
    const fill = (points: number): string => `scale: ${Math.min(1, points / target)} 1`;
    return html`
      <div class="standing">
        <div class="bar">
          <i class="promised" ${styled(fill(score + (shown && !isMade ? shown.worth : 0)))}></i>
          <i class="scored" ${styled(fill(score))}></i>
        </div>
        <b class=${board && board.linksLeft <= FEW_LINKS ? 'few' : ''}
          >${board && linksLeftInWords(board.linksLeft)}</b
        >
      </div>
      <charm-hand
        .hand=${this.hand}
        .active=${board?.charms}
        .firings=${count?.firings ?? []}
        ?jumping=${isMade}
        @choose=${({ detail }: AppEvent<'choose'>) => this.send('choose', detail)}
      ></charm-hand>
      ${count ? renderSum(count, isMade ? tierOfLink(totalOf(count), target) : undefined) : renderLegend()}
    `;
  }

  private count(counts: readonly Count[]): void {
    clearTimeout(this.timer);
    this.counts = counts;
    const [first, ...rest] = counts;
    if (first && rest.length > 0) this.timer = setTimeout(() => this.count(rest), first.ms);
  }
}

/** Only a link that has been made has a tier. */
function renderSum(count: Count, tier: number | undefined): TemplateResult {
  const total = formatNumber(totalOf(count));
  return html`
    <p
      class="sum ${tier === undefined ? '' : `made tier-${tier} ${count.stage}`}"
      aria-hidden="true"
    >
      <b class="points">${formatNumber(count.points)}</b> ×
      <b class="multiplier">${formatNumber(count.multiplier)}</b> =
      <b class="total">${total}${count.stage === 'flying' ? html`<i>${total}</i>` : nothing}</b>
    </p>
  `;
}

function renderLegend(): TemplateResult {
  return html`
    <p class="sum legend" aria-hidden="true">
      <b class="points">${msg('Points')}</b> × <b class="multiplier">${msg('Multiplier')}</b>
    </p>
  `;
}
