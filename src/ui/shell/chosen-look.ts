import type { Settings } from '../../store/settings';
import { backgroundStyle } from '../kit/look/backgrounds';
import type { RewardArt } from '../painter/scene';
import { artOf } from '../album/rewards/reward-art';

/** What a player has chosen in place of the usual look. A first visit needs none of it. */
export function chosenLook(settings: Settings): { table?: string; rewards?: RewardArt } {
  const { background, isEasyOnEyes } = settings;
  return {
    table: background === 'auto' ? undefined : backgroundStyle(background),
    rewards: isEasyOnEyes ? undefined : artOf(settings),
  };
}
