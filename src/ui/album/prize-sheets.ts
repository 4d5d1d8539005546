import { msg, str } from '@lit/localize';
import { html, nothing } from 'lit';
import type { Records } from '../../store/formats/records';
import type { GameStore } from '../../store/game-store';
import { paragraph } from '../kit/words/format';
import { plural } from '../kit/words/word-forms';
import { orCancel } from '../kit/parts/confirm';
import '../kit/parts/progress-line';
import { sheet } from '../kit/parts/sheet';
import './rewards/reward-preview';
import { type Reward, isInUse, isOpen, useReward } from './rewards/rewards';
import { type Badge, STARS_PER_BADGE } from './badge';
import './badge-emblem';

export function badgeSheet(badge: Badge, records: Records, close: () => void): unknown {
  const [reached, goal] = badge.progress(records);
  const done = Math.min(reached, goal);
  const label = done === goal ? msg('Earned') : msg('So far');
  return sheet({
    title: badge.name(),
    lead: paragraph(
      badge.task(),
      plural(STARS_PER_BADGE, msg(str`It is worth ${STARS_PER_BADGE} {star|stars}.`)),
    ),
    body: html`
      <badge-emblem slot="picture" url=${badge.emblem} .share=${done / goal}></badge-emblem>
      <progress-line label=${label} .done=${done} .goal=${goal}></progress-line>
    `,
    dismiss: close,
  });
}

export function rewardSheet(
  reward: Reward,
  stars: number,
  store: GameStore,
  close: () => void,
): unknown {
  const isEarned = isOpen(reward, stars);
  const isUsed = isInUse(reward, store);
  const use = (): void => {
    useReward(reward, store);
    close();
  };
  return sheet({
    title: reward.name(),
    lead: paragraph(
      !isEarned && plural(reward.stars, msg(str`Opens at ${reward.stars} {star|stars}.`)),
      isEarned && (isUsed ? msg('It is in use.') : msg('Yours to keep.')),
      store.settings.isEasyOnEyes && msg('Boards stay plain while Easy on the eyes is on.'),
    ),
    body: isEarned
      ? nothing
      : html`<progress-line
          label=${msg('Stars')}
          .done=${stars}
          .goal=${reward.stars}
        ></progress-line>`,
    aside: html`<reward-preview slot="aside" large .reward=${reward}></reward-preview>`,
    buttons: isEarned && !isUsed ? orCancel(msg('Use'), use, close) : undefined,
    dismiss: close,
  });
}
