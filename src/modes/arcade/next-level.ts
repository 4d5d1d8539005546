import { msg, str } from '@lit/localize';
import { type TemplateResult, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { AppElement, stylesFrom } from '../../ui/kit/element';
import { ElementSize } from '../../ui/kit/element-size';
import { renderRule } from '../../ui/play/link/rule-names';
import { viewInPlay } from '../../ui/play/board-room';
import nextCss from './next-level.css?inline';
import type { Standing } from './rules/game';
import { levelOf } from './rules/levels';

/** Announces how the tiles of the coming level slide, as its board will lie. */
@customElement('next-level')
export class NextLevel extends AppElement {
  static override styles = stylesFrom(nextCss);

  @property({ attribute: false }) standing!: Standing;

  constructor() {
    super();
    // Turning the phone changes its size, and the way that the board will lie.
    new ElementSize(this);
  }

  protected override render(): TemplateResult {
    const { level, isBig } = this.standing;
    const { size, rule } = levelOf(level, isBig);
    return html`
      <p>
        <span class="soft">${msg(str`Next: ${size.width} × ${size.height}`)}</span>
        <b>${renderRule(rule, viewInPlay(size).isTurned)}</b>
      </p>
    `;
  }
}
