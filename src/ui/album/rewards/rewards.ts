import { msg } from '@lit/localize';
import type { GameStore } from '../../../store/game-store';
import type { LinkEffectId, MaterialId } from './reward-art';

/** `kind` is the setting that holds its id. The usual look has an empty one. */
export type Reward = (
  | { readonly kind: 'material'; readonly id: MaterialId | '' }
  | { readonly kind: 'linkEffect'; readonly id: LinkEffectId | '' }
) & {
  /** The total that opens it. Stars are never spent. */
  readonly stars: number;
  name(): string;
};

/** In the order in which they open. The first takes six levels at most. */
export const REWARDS: readonly Reward[] = [
  { kind: 'material', id: '', stars: 0, name: () => msg('Ivory') },
  { kind: 'linkEffect', id: '', stars: 0, name: () => msg('Lightning') },
  { kind: 'material', id: 'jade', stars: 6, name: () => msg('Jade') },
  { kind: 'linkEffect', id: 'petals', stars: 20, name: () => msg('Petals') },
  { kind: 'material', id: 'wood', stars: 45, name: () => msg('Wood') },
  { kind: 'linkEffect', id: 'bubbles', stars: 80, name: () => msg('Bubbles') },
  { kind: 'material', id: 'porcelain', stars: 120, name: () => msg('Porcelain') },
  { kind: 'linkEffect', id: 'stardust', stars: 170, name: () => msg('Stardust') },
  { kind: 'material', id: 'amethyst', stars: 220, name: () => msg('Amethyst') },
  { kind: 'linkEffect', id: 'rainbow', stars: 280, name: () => msg('Rainbow hearts') },
  { kind: 'material', id: 'quartz', stars: 340, name: () => msg('Rose quartz') },
  { kind: 'material', id: 'lacquer', stars: 420, name: () => msg('Lacquer') },
];

export const REWARDS_TO_EARN = REWARDS.filter(({ stars }) => stars > 0);

export const isOpen = (reward: Reward, stars: number): boolean => stars >= reward.stars;

export const isInUse = ({ kind, id }: Reward, { settings }: GameStore): boolean =>
  settings[kind] === id;

export function useReward({ kind, id }: Reward, store: GameStore): void {
  store.changeSettings({ [kind]: id });
}
