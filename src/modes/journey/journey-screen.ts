import { msg, str } from '@lit/localize';
import starIcon from 'icon:star';
import { type TemplateResult, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { ifDefined } from 'lit/directives/if-defined.js';
import { range } from '../../core/lists';
import { CHAPTER_COUNT, LEVELS_PER_CHAPTER, LEVEL_COUNT } from './rules/chapters';
import { tallyOf } from '../../store/records';
import { backgroundStyle } from '../../ui/base/backgrounds';
import { icon } from '../../ui/base/icon';
import { goTo } from '../../ui/base/navigation';
import { store } from '../../ui/base/store';
import { styled } from '../../ui/base/styled';
import { Page, pageStyles } from '../../ui/parts/page';
import { actionButton } from '../../ui/parts/sheet';
import { gameAddress, playNow } from '../../ui/play/launch';
import { chapter } from './chapter-names';
import journeyCss from './journey-screen.css?inline';

const STARS_PER_LEVEL = 3;

const starsOf = (level: number): number => store.records.tallies[`journey/${level}`]?.stars ?? 0;
const addressOf = (level: number): string => gameAddress('journey', String(level));

/** The list of levels. None is locked. */
@customElement('journey-screen')
export class JourneyScreen extends Page {
  static override styles = pageStyles(journeyCss);

  protected override firstUpdated(): void {
    super.firstUpdated();
    if (nextLevel() <= LEVELS_PER_CHAPTER) return;
    this.renderRoot.querySelector('[aria-current]')?.scrollIntoView({ block: 'center' });
  }

  protected heading(): string {
    return msg('Journey');
  }

  protected content(): TemplateResult {
    const stars = tallyOf(store.records, 'journey').stars ?? 0;
    const [next, unfinished] = [nextLevel(), unfinishedLevels()];
    const level = (number: number): TemplateResult =>
      renderLevel(number, number === next, unfinished.includes(number));
    return html`
      <p class="total filled">
        ${icon(starIcon)} ${msg(str`${stars} of ${LEVEL_COUNT * STARS_PER_LEVEL} stars`)}
      </p>
      ${range(CHAPTER_COUNT).map((index) => renderChapter(index, level))}
    `;
  }

  protected override footer(): TemplateResult {
    const level = nextLevel();
    const label = unfinishedLevels().includes(level)
      ? msg(str`Continue level ${level}`)
      : msg(str`Start level ${level}`);
    return actionButton({ label, run: () => playNow(addressOf(level), goTo) }, 'primary');
  }
}

function unfinishedLevels(): number[] {
  return store.shelf.bookmarks.flatMap(({ mode, level }) =>
    mode === 'journey' && level ? [level] : [],
  );
}

/** The level in progress, else the first without a clear, else the first short of stars. */
function nextLevel(): number {
  const levels = range(LEVEL_COUNT).map((index) => index + 1);
  const firstBelow = (stars: number): number | undefined =>
    levels.find((level) => starsOf(level) < stars);
  return unfinishedLevels()[0] ?? firstBelow(1) ?? firstBelow(STARS_PER_LEVEL) ?? 1;
}

function renderChapter(index: number, level: (number: number) => TemplateResult): TemplateResult {
  const { name, idea, background } = chapter(index);
  const first = index * LEVELS_PER_CHAPTER + 1;
  return html`
    <section class="card chapter" ${styled(backgroundStyle(background))}>
      <div>
        <h2>${index + 1} · ${name}</h2>
        <p>${idea}</p>
      </div>
      <div class="levels">${range(LEVELS_PER_CHAPTER).map((offset) => level(first + offset))}</div>
    </section>
  `;
}

function renderLevel(level: number, isNext: boolean, isUnfinished: boolean): TemplateResult {
  const stars = starsOf(level);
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
