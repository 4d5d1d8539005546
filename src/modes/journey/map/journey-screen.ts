import { msg, str } from '@lit/localize';
import starIcon from 'icon:star';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { range } from '../../../core/lists';
import type { Records } from '../../../store/formats/records';
import { watchServices } from '../../../ui/base/context';
import { AppElement, stylesFrom } from '../../../ui/base/element';
import { formatNumber, paragraph } from '../../../ui/base/format';
import { icon } from '../../../ui/base/icon';
import { goTo } from '../../../ui/base/navigation';
import '../../../ui/kit/page-frame';
import '../../../ui/kit/stat-list';
import { gameAddress, playNow } from '../../../ui/play/launch';
import { STARS_FOR_FRAME, starCount } from '../../../ui/postcard/postcard';
import { chapter } from '../chapter-looks';
import { playLabel, postcardOf } from '../postcards';
import {
  endlessTotals,
  firstOpenEndlessLevel,
  levelsOf,
  nextEndlessLevel,
  nextLevel,
  starsOf,
  totalStars,
  unfinishedLevels,
} from '../progress';
import { CHAPTER_COUNT, HIGHEST_LEVEL, chapterOf, isEndless } from '../rules/chapters';
import { type Stop, renderChapter } from './chapter-map';
import journeyCss from './journey-screen.css?inline';

/** About what the title and the button take from the screen's height. */
const FRAME_PX = 150;

/** The map of levels. None is locked. */
@customElement('journey-screen')
export class JourneyScreen extends AppElement {
  static override styles = stylesFrom(journeyCss);

  private readonly services = watchServices(this);
  private shownWidth = innerWidth;

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('resize', this.onResize);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('resize', this.onResize);
  }

  protected override firstUpdated(): void {
    // Until the frame has drawn its slot, there is nothing to scroll.
    const frame = this.renderRoot.querySelector<AppElement>('page-frame');
    void frame?.updateComplete.then(() => this.showNextLevel()?.focus({ preventScroll: true }));
  }

  /** Turning the phone changes every height, which would leave the player somewhere else. */
  private readonly onResize = (): void => {
    if (innerWidth !== this.shownWidth) this.showNextLevel();
    this.shownWidth = innerWidth;
  };

  protected override render(): TemplateResult {
    const { store } = this.services;
    const { records } = store;
    const [next, unfinished] = [nextLevel(store), unfinishedLevels(store)];
    const stopAt = (level: number): Stop => ({
      level,
      stars: starsOf(records, level),
      isNext: level === next,
      isUnfinished: unfinished.includes(level),
    });
    const play = {
      label: playLabel(next, store),
      kind: 'primary',
      run: () => playNow(gameAddress('journey', String(next)), goTo),
    };
    const named = (index: number): TemplateResult =>
      renderChapter(index, namedHeading(records, index), levelsOf(index).map(stopAt));
    const endless = chapterOf(nextEndlessLevel(records));
    return html`
      <page-frame heading=${msg('Journey')} .action=${play}>
        <p slot="total" class="total filled">
          ${icon(starIcon)} ${msg(str`${totalStars(records)} of 480 stars`)}
        </p>
        <div class="map">
          ${range(CHAPTER_COUNT).map(named)}
          ${renderChapter(endless, endlessHeading(records), endlessLevels(records, endless, unfinished).map(stopAt))}
        </div>
      </page-frame>
    `;
  }

  /** With its chapter's heading, if the screen has room for both. */
  private showNextLevel(): HTMLElement | undefined {
    const level = this.renderRoot.querySelector<HTMLElement>('[aria-current]');
    const section = level?.closest('section');
    if (!level || !section) return undefined;
    const depth = level.getBoundingClientRect().bottom - section.getBoundingClientRect().top;
    if (depth < innerHeight - FRAME_PX) section.scrollIntoView();
    else level.scrollIntoView({ block: 'center' });
    return level;
  }
}

function namedHeading(records: Records, index: number): TemplateResult {
  const { name, idea } = chapter(index);
  const stars = starCount(postcardOf(records, index));
  return html`
    <h2>${index + 1} · ${name}</h2>
    <b class="filled" role="img" aria-label=${msg(str`${stars} of 30 stars`)}
      >${icon(starIcon)} ${stars}/${STARS_FOR_FRAME}</b
    >
    <p class="soft">${idea}</p>
  `;
}

function endlessHeading(records: Records): TemplateResult {
  const { furthest, cleared, stars } = endlessTotals(records);
  const { name, idea } = chapter(CHAPTER_COUNT);
  const stats = [
    { label: msg('Furthest'), value: String(furthest) },
    { label: msg('Cleared'), value: formatNumber(cleared) },
    { label: msg('Stars'), value: formatNumber(stars) },
  ];
  const highest = formatNumber(HIGHEST_LEVEL);
  return html`
    <h2>∞ ${name}</h2>
    <p class="soft">${paragraph(idea, msg(str`The highest level is ${highest}.`))}</p>
    ${cleared > 0 ? html`<stat-list .stats=${stats}></stat-list>` : nothing}
  `;
}

/** The ten levels of the chapter that the player has reached, the first left out and any unfinished. */
function endlessLevels(records: Records, index: number, unfinished: readonly number[]): number[] {
  const levels = [
    ...levelsOf(index),
    firstOpenEndlessLevel(records),
    ...unfinished.filter(isEndless),
  ];
  return [...new Set(levels)].sort((a, b) => a - b);
}
