import { msg, str } from '@lit/localize';
import { html, nothing } from 'lit';
import { plural } from '../../kit/words/word-forms';
import '../../kit/parts/progress-line';
import { REWARDS, isOpen } from './rewards';

/** How far it is to the next reward, while there is one. */
export function renderNextReward(stars: number): unknown {
  const reward = REWARDS.find((each) => !isOpen(each, stars));
  if (!reward) return nothing;
  const label =
    reward.kind === 'material'
      ? msg(str`${reward.name()} tiles at ${reward.stars} {star|stars}`)
      : msg(str`${reward.name()} effect at ${reward.stars} {star|stars}`);
  return html`<progress-line
    label=${plural(reward.stars, label)}
    .done=${stars}
    .goal=${reward.stars}
  ></progress-line>`;
}
