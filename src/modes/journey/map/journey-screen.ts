import { msg, str } from '@lit/localize';
import starIcon from 'icon:star';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { range } from '../../../core/lists';
import type { Records } from '../../../store/formats/records';
import { clearedInSeries } from '../../../store/totals';
import { watchServices } from '../../../ui/kit/services';
import { AppElement, stylesFrom } from '../../../ui/kit/element';
import { formatNumber, paragraph } from '../../../ui/kit/words/format';
import { icon } from '../../../ui/kit/icon';
import { goTo } from '../../../ui/kit/navigation';
import { moveTabStop } from '../../../ui/input/one-tab-stop';
import { guardTouches } from '../../../ui/input/stray-taps';
import { actionButton } from '../../../ui/kit/parts/action';
import '../../../ui/kit/parts/page-frame';
import '../../../ui/kit/parts/stat-list';
import { gameAddress, playNow } from '../../../ui/kit/launch';
import { STARS_FOR_FRAME, starCount } from '../../../ui/album/postcards/postcard';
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
import {
  CHAPTER_COUNT,
  ENDLESS_CATEGORY,
  HIGHEST_LEVEL,
  chapterOf,
  isEndless,
} from '../rules/chapters';
import { type Stop, renderChapter } from './chapter-map';
import journeyCss from './journey-screen.css?inline';

/** About what the title and the button take from the screen's height. */
const FRAME_PX = 150;

/** The endless chapters come this many at a time, the latest first. */
const ENDLESS_PAGE = 4;

/** The map of levels. None is locked. */
@customElement('journey-screen')
export class JourneyScreen extends AppElement {
  static override styles = stylesFrom(journeyCss);

  @state() private endlessShown = ENDLESS_PAGE;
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
    const reached = endlessChapters(records, unfinished);
    const always = [next, firstOpenEndlessLevel(records)].map(chapterOf);
    const endless = reached.filter(
      (index, place) => place >= reached.length - this.endlessShown || always.includes(index),
    );
    const headingOf = (index: number): TemplateResult => {
      if (index < CHAPTER_COUNT) return namedHeading(records, index);
      if (index !== endless[0])
        return html`<h2>∞ ${postcardOf(records, index).name}</h2>
          ${renderStars(records, index)}`;
      return html`${endlessHeading(records)}
      ${endless.length < reached.length ? this.renderShowMore() : nothing}`;
    };
    const section = (index: number): TemplateResult =>
      renderChapter(index, headingOf(index), levelsOf(index).map(stopAt));
    return html`
      <page-frame heading=${msg('Journey')} .action=${play}>
        <p slot="total" class="total filled">
          ${icon(starIcon)} ${msg(str`${totalStars(records)} of 480 stars`)}
        </p>
        <div class="map" @keydown=${moveTabStop}>
          ${[...range(CHAPTER_COUNT), ...endless].map(section)}
        </div>
      </page-frame>
    `;
  }

  private renderShowMore(): TemplateResult {
    const run = (): void => {
      this.endlessShown += ENDLESS_PAGE;
      // A level is about to lie under the thumb.
      guardTouches();
    };
    return actionButton({ label: msg('Show more'), kind: 'raised', run });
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
  return html`
    <h2>${index + 1} · ${name}</h2>
    ${renderStars(records, index)}
    <p class="soft">${idea}</p>
  `;
}

function renderStars(records: Records, index: number): TemplateResult {
  const stars = starCount(postcardOf(records, index));
  return html`<b class="filled" role="img" aria-label=${msg(str`${stars} of 30 stars`)}
    >${icon(starIcon)} ${stars}/${STARS_FOR_FRAME}</b
  >`;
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

/** Those with a level that is cleared, unfinished, next or the first left out. */
function endlessChapters(records: Records, unfinished: readonly number[]): number[] {
  const levels = [
    ...clearedInSeries(records, ENDLESS_CATEGORY, HIGHEST_LEVEL),
    ...unfinished,
    nextEndlessLevel(records),
    firstOpenEndlessLevel(records),
  ];
  return [...new Set(levels.filter(isEndless).map(chapterOf))].sort((a, b) => a - b);
}
