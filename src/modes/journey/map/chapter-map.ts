import { msg, str } from '@lit/localize';
import { type TemplateResult, html, nothing } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { itemAt } from '../../../core/lists';
import { styled } from '../../../ui/kit/styled';
import { gameAddress } from '../../../ui/kit/launch';
import { type Landscape, groundOf } from '../../../ui/album/postcards/landscape';
import '../../../ui/album/postcards/landscape-picture';
import { STARS_PER_PIECE } from '../../../ui/album/postcards/postcard';
import { landscapeOf } from '../../../ui/album/landscapes';
import { across, stretchesOf } from './road';
import { newIn } from './signs';

export interface Stop {
  readonly level: number;
  readonly stars: number;
  readonly isNext: boolean;
  readonly isUnfinished: boolean;
}

/** The stops at the road's widest bends, which leave room for a picture across from them. */
const SCENIC_STOPS = [1, 4, 7];
/** A picture whose foot is further down the postcard than this stands on the ground. */
const HORIZON = 150;

/** A chapter's landscape, and the road that winds on from it. `heading` stands above both. */
export function renderChapter(
  index: number,
  heading: TemplateResult,
  stops: readonly Stop[],
): TemplateResult {
  const landscape = landscapeOf(index);
  const stretches = stretchesOf(index, stops.length);
  const travelled = stretches.filter((_, to) => (stops[to] ?? stops.at(-1))?.stars);
  const stop = (each: Stop, place: number): TemplateResult =>
    renderStop(each, across(index, place), sceneryAt(landscape, place));
  return html`
    <section
      class="chapter"
      ${styled(`--ground: ${groundOf(landscape)}; --shade: ${landscape.shade}`)}
    >
      <header class="on-table">${heading}</header>
      <landscape-picture .landscape=${landscape}></landscape-picture>
      <div class="ground">
        <svg viewBox="0 0 100 ${stops.length}" preserveAspectRatio="none" aria-hidden="true">
          <path class="verge" d=${stretches.join('')} />
          <path class="road" d=${stretches.join('')} />
          <path class="travelled" d=${travelled.join('')} />
        </svg>
        <ol>
          ${stops.map(stop)}
        </ol>
      </div>
    </section>
  `;
}

function sceneryAt({ pictures }: Landscape, place: number): string | undefined {
  const standing = [...new Set(pictures.filter(([, , y]) => y > HORIZON).map(([url]) => url))];
  const turn = SCENIC_STOPS.indexOf(place);
  return turn < 0 ? undefined : itemAt(standing, turn % standing.length);
}

function renderStop(
  { level, stars, isNext, isUnfinished }: Stop,
  x: number,
  scenery: string | undefined,
): TemplateResult {
  const label = isUnfinished
    ? msg(str`Level ${level}, ${stars} of 3 stars, unfinished`)
    : msg(str`Level ${level}, ${stars} of 3 stars`);
  const news = newIn(level);
  const beside =
    news.length > 0
      ? html`<p class="sign"><small>${msg('New')}</small> ${news}</p>`
      : scenery &&
        html`<img class="scenery" loading="lazy" src=${scenery} alt="" draggable="false" />`;
  return html`
    <li class=${x < 50 ? 'left' : 'right'} value=${level} ${styled(`--across: ${x}%`)}>
      <a
        class="button level ${stars > 0 ? 'cleared' : ''} ${isUnfinished ? 'unfinished' : ''}"
        href=${gameAddress('journey', String(level))}
        tabindex=${isNext ? 0 : -1}
        aria-label=${label}
        aria-current=${ifDefined(isNext ? 'step' : undefined)}
      >
        ${level}
        ${stars > 0 ? html`<span class="stars" data-earned=${'★'.repeat(stars)} data-open=${'☆'.repeat(STARS_PER_PIECE - stars)}></span>` : nothing}
      </a>
      ${beside}
    </li>
  `;
}
