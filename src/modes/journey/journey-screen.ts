import { msg, str } from '@lit/localize';
import starIcon from 'icon:star';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { ifDefined } from 'lit/directives/if-defined.js';
import { range } from '../../core/lists';
import type { Records } from '../../store/formats/records';
import type { GameStore } from '../../store/game-store';
import { backgroundStyle } from '../../ui/base/backgrounds';
import { watchServices } from '../../ui/base/context';
import { AppElement, stylesFrom } from '../../ui/base/element';
import { formatNumber, paragraph } from '../../ui/base/format';
import { icon } from '../../ui/base/icon';
import { goTo } from '../../ui/base/navigation';
import { styled } from '../../ui/base/styled';
import cardsCss from '../../ui/kit/cards.css?inline';
import '../../ui/kit/page-frame';
import '../../ui/kit/stat-list';
import { gameAddress, playNow } from '../../ui/play/launch';
import { chapter } from './chapter-looks';
import journeyCss from './journey-screen.css?inline';
import {
  NAMED_LEVELS,
  endlessTotals,
  firstOpenEndlessLevel,
  nextEndlessLevel,
  starsOf,
  totalStars,
} from './progress';
import {
  CHAPTER_COUNT,
  HIGHEST_LEVEL,
  LEVELS_PER_CHAPTER,
  LEVEL_COUNT,
  chapterOf,
  isEndless,
  isLevel,
} from './rules/chapters';

const STARS_PER_LEVEL = 3;

const addressOf = (level: number): string => gameAddress('journey', String(level));

/** The list of levels. None is locked. */
@customElement('journey-screen')
export class JourneyScreen extends AppElement {
  static override styles = stylesFrom(cardsCss, journeyCss);

  private readonly services = watchServices(this);

  protected override firstUpdated(): void {
    if (nextLevel(this.services.store) > LEVELS_PER_CHAPTER) void this.scrollToNextLevel();
  }

  protected override render(): TemplateResult {
    const { store } = this.services;
    const { records } = store;
    const [next, unfinished] = [nextLevel(store), unfinishedLevels(store)];
    const level = (number: number): TemplateResult =>
      renderLevel(number, starsOf(records, number), number === next, unfinished.includes(number));
    const label = unfinished.includes(next)
      ? msg(str`Continue level ${next}`)
      : msg(str`Start level ${next}`);
    const play = { label, kind: 'primary', run: () => playNow(addressOf(next), goTo) };
    return html`
      <page-frame columns heading=${msg('Journey')} .action=${play}>
        <p class="total filled across">
          ${icon(starIcon)}
          ${msg(str`${totalStars(records)} of ${LEVEL_COUNT * STARS_PER_LEVEL} stars`)}
        </p>
        ${range(CHAPTER_COUNT).map((index) => renderChapter(index, level))}
        ${renderEndless(records, unfinished, level)}
      </page-frame>
    `;
  }

  private async scrollToNextLevel(): Promise<void> {
    // Until the frame has drawn its slot, there is nothing to scroll.
    await this.renderRoot.querySelector<AppElement>('page-frame')?.updateComplete;
    this.renderRoot.querySelector('[aria-current]')?.scrollIntoView({ block: 'center' });
  }
}

function unfinishedLevels({ savedGames }: GameStore): number[] {
  return savedGames.bookmarks.flatMap(({ mode, variant, isUntouched }) =>
    mode === 'journey' && isLevel(variant) && !isUntouched ? [Number(variant)] : [],
  );
}

/** The level in progress, else the first named one without a clear, else the next endless one. */
function nextLevel(store: GameStore): number {
  const { records } = store;
  const firstOpen = NAMED_LEVELS.find((level) => starsOf(records, level) === 0);
  return unfinishedLevels(store)[0] ?? firstOpen ?? nextEndlessLevel(records);
}

function renderChapter(index: number, level: (number: number) => TemplateResult): TemplateResult {
  const { name, idea, background } = chapter(index);
  const first = index * LEVELS_PER_CHAPTER + 1;
  return html`
    <section class="card chapter on-table" ${styled(backgroundStyle(background))}>
      <div>
        <h2>${index + 1} · ${name}</h2>
        <p>${idea}</p>
      </div>
      <div class="levels">${range(LEVELS_PER_CHAPTER).map((offset) => level(first + offset))}</div>
    </section>
  `;
}

/** How far the player has gone, with the ten levels there, the first left out and any unfinished. */
function renderEndless(
  records: Records,
  unfinished: readonly number[],
  level: (number: number) => TemplateResult,
): TemplateResult {
  const { furthest, cleared, stars } = endlessTotals(records);
  const index = chapterOf(nextEndlessLevel(records));
  const { name, idea, background } = chapter(index);
  const nearby = range(LEVELS_PER_CHAPTER).map((offset) => index * LEVELS_PER_CHAPTER + offset + 1);
  const shown = [
    ...new Set([...nearby, firstOpenEndlessLevel(records), ...unfinished.filter(isEndless)]),
  ].sort((a, b) => a - b);
  const stats = [
    { label: msg('Furthest'), value: String(furthest) },
    { label: msg('Cleared'), value: formatNumber(cleared) },
    { label: msg('Stars'), value: formatNumber(stars) },
  ];
  const highest = formatNumber(HIGHEST_LEVEL);
  return html`
    <section
      class="card chapter endless across on-table"
      ${styled(`${backgroundStyle(background)}; --digits: ${String(shown.at(-1)).length}`)}
    >
      <div>
        <h2>∞ ${name}</h2>
        <p>${paragraph(idea, msg(str`The highest level is ${highest}.`))}</p>
      </div>
      ${cleared > 0 ? html`<stat-list .stats=${stats}></stat-list>` : nothing}
      <div class="levels">${shown.map(level)}</div>
    </section>
  `;
}

function renderLevel(
  level: number,
  stars: number,
  isNext: boolean,
  isUnfinished: boolean,
): TemplateResult {
  const label = msg(str`Level ${level}, ${stars} of 3 stars`);
  return html`
    <a
      class="button raised level ${isUnfinished ? 'unfinished' : ''}"
      href=${addressOf(level)}
      aria-label=${isUnfinished ? msg(str`${label}, ${msg('unfinished')}`) : label}
      aria-current=${ifDefined(isNext ? 'step' : undefined)}
    >
      ${level}
      <span
        class="stars"
        data-earned=${'★'.repeat(stars)}
        data-open=${'☆'.repeat(STARS_PER_LEVEL - stars)}
      ></span>
    </a>
  `;
}
