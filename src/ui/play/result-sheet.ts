import { msg, str } from '@lit/localize';
import starIcon from 'icon:star';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { range } from '../../core/lists';
import { StorePart, stylesFrom } from '../base/element';
import { emoji, icon } from '../base/icon';
import { styled } from '../base/styled';
import { actionButton, actionRow, sheet } from '../parts/sheet';
import { statList } from '../parts/stat-list';
import statsCss from '../parts/stat-list.css?inline';
import { storageNews } from '../parts/storage-news';
import sheetCss from '../styles/sheet.css?inline';
import type { Result } from './presentation';
import { menuAction } from './result-parts';
import resultCss from './result-sheet.css?inline';

const CONFETTI = 44;
const GRAND_CONFETTI = 130;

/** The result sheet of every game. */
@customElement('result-sheet')
export class ResultSheet extends StorePart {
  static override styles = stylesFrom(sheetCss, statsCss, resultCss);

  @property({ attribute: false }) result!: Result;
  @property({ type: Boolean }) won = false;

  protected override willUpdate(): void {
    this.toggleAttribute('docked', this.result.isDocked ?? false);
  }

  protected override render(): TemplateResult {
    const { title, lead, stars, emblem, stats, details, primary, actions = [] } = this.result;
    const menu = menuAction();
    const news = storageNews();
    const body = html`
      ${stats.length > 0 ? statList(stats) : nothing} ${details}
      ${news ? html`<p class="warning">${news}</p>` : nothing} ${actionButton(primary, 'primary')}
      ${actionRow([...actions, menu])}
    `;
    const crown = stars === undefined ? emblem && emoji(emblem) : renderStars(stars);
    return html`
      ${guard([], () => (this.won ? renderConfetti(this.result.isGrand) : nothing))}
      ${sheet({ title, lead, crown, body, dismiss: menu.run, isUndimmed: true })}
    `;
  }
}

function renderStars(stars: number): TemplateResult {
  const star = (index: number): TemplateResult =>
    html`<span class="filled ${index < stars ? 'earned' : ''}">${icon(starIcon)}</span>`;
  return html`<div class="stars" role="img" aria-label=${msg(str`${stars} of 3 stars`)}>
    ${range(3).map(star)}
  </div>`;
}

function renderConfetti(isGrand = false): TemplateResult {
  const scrap = (): TemplateResult => {
    const style = [
      `left: ${Math.random() * 100}%`,
      `--drift: ${Math.random() * 160 - 80}px`,
      `--spin: ${Math.random() * 1400 - 700}deg`,
      `animation-duration: ${1.8 + Math.random() * 1.6}s`,
      `animation-delay: ${Math.random() * (isGrand ? 3 : 0.8) - 0.4}s`,
    ];
    return html`<i ${styled(style.join(';'))}></i>`;
  };
  const scraps = range(isGrand ? GRAND_CONFETTI : CONFETTI).map(scrap);
  return html`<div class="confetti" aria-hidden="true">${scraps}</div>`;
}
