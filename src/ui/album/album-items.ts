// One postcard, picture, badge or reward in the Album's grids.
import { msg, str } from '@lit/localize';
import checkIcon from 'icon:check';
import lockIcon from 'icon:lock';
import playIcon from 'icon:play';
import { type TemplateResult, html, nothing } from 'lit';
import type { Records } from '../../store/formats/records';
import { icon } from '../kit/icon';
import { plural } from '../kit/words/word-forms';
import {
  PIECES,
  type Postcard,
  isFramed,
  isWhole,
  pieceCount,
  starCount,
} from './postcards/postcard';
import { landscapeOf } from './landscapes';
import './postcards/landscape-picture';
import './postcards/postcard-pieces';
import './rewards/reward-preview';
import { type Reward, isOpen } from './rewards/rewards';
import { starFigure } from './rewards/star-figure';
import type { Badge } from './badge';
import './badge-emblem';

function renderProgress(postcard: Postcard): TemplateResult {
  const pieces = pieceCount(postcard);
  if (pieces === 0)
    return html`<small class="invitation filled"
      >${icon(playIcon)} ${postcard.firstBoard()}</small
    >`;
  return html`<small class="soft filled"
    >${isWhole(postcard) ? starFigure(String(starCount(postcard))) : `${pieces}/${PIECES}`}</small
  >`;
}

/** The button lies over the picture, which would lose its role inside one. */
export function renderPostcard(postcard: Postcard, open: () => void): TemplateResult {
  return html`
    <li class="postcard">
      <postcard-pieces .postcard=${postcard}></postcard-pieces>
      <button @click=${open}>
        <b>${postcard.name}</b>
        ${renderProgress(postcard)}
        ${isFramed(postcard) ? html`<span class="spoken">${msg('Gold frame')}</span>` : nothing}
      </button>
    </li>
  `;
}

/** A landscape that was uncovered. They count from 1. */
export function renderPicture(number: number): TemplateResult {
  return html`
    <li class="postcard">
      <landscape-picture
        role="img"
        aria-label=${msg(str`Picture ${number}`)}
        .landscape=${landscapeOf(number - 1)}
      ></landscape-picture>
    </li>
  `;
}

const renderNewTag = (isNew: boolean): unknown =>
  isNew ? html`<span class="new">${msg('New!')}</span>` : nothing;

export function renderBadge(
  badge: Badge,
  { records, isNew }: { records: Records; isNew: boolean },
  open: () => void,
): TemplateResult {
  const [done, goal] = badge.progress(records);
  const isEarned = done >= goal;
  return html`
    <li>
      <button class="prize" @click=${open}>
        <badge-emblem url=${badge.emblem} .share=${Math.min(done / goal, 1)}></badge-emblem>
        <b>${badge.name()}</b>
        <small class="soft">${isEarned ? msg('Earned') : `${done}/${goal}`}</small>
        <span class="spoken">${badge.task()}</span> ${renderNewTag(isNew)}
      </button>
    </li>
  `;
}

export function renderReward(
  reward: Reward,
  { stars, isUsed, isNew }: { stars: number; isUsed: boolean; isNew: boolean },
  open: () => void,
): TemplateResult {
  const isLocked = !isOpen(reward, stars);
  const mark = isLocked ? lockIcon : isUsed && checkIcon;
  const note = isLocked
    ? plural(reward.stars, msg(str`${reward.stars} {star|stars}`))
    : isUsed && msg('In use');
  return html`
    <li>
      <button class="prize ${isUsed ? 'used' : ''}" @click=${open}>
        <span class="sample">
          <reward-preview .reward=${reward}></reward-preview>
          ${mark ? icon(mark) : nothing}
        </span>
        <b>${reward.name()}</b>
        ${note ? html`<small class="soft">${note}</small>` : nothing} ${renderNewTag(isNew)}
      </button>
    </li>
  `;
}
