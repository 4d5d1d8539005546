// Each badge and reward is news on one occasion: a result, or a day on the menu.
import type { GameStore } from '../../store/game-store';
import { REWARDS_TO_EARN, type Reward, isOpen } from './rewards/rewards';
import type { Album } from './album';
import { type Badge, isEarned } from './badge';

export type Prize = Badge | Reward;

/** The occasion of all that has been seen in the Album. It sorts first, and so wins a merge. */
const SEEN = '';

export const isReward = (prize: Prize): prize is Reward => 'kind' in prize;

const keyOf = (prize: Prize): string => `${isReward(prize) ? 'reward' : 'badge'}/${prize.id}`;

function earned(
  album: Album,
  { records }: GameStore,
  isWanted: (prize: Prize) => boolean,
): Prize[] {
  const stars = album.stars();
  return [
    ...REWARDS_TO_EARN.filter((reward) => isWanted(reward) && isOpen(reward, stars)),
    ...album.badges.filter((badge) => isWanted(badge) && isEarned(badge, records)),
  ];
}

function noteAsTold(store: GameStore, prizes: readonly Prize[], occasion: string): void {
  const untold = prizes.map(keyOf).filter((key) => store.records.told[key] !== occasion);
  if (untold.length === 0) return;
  const told = Object.fromEntries(untold.map((key) => [key, occasion]));
  void store.storedRecords.edit((records) => ({ ...records, told: { ...records.told, ...told } }));
}

/** What is news on an occasion, and from now on no other. Asking again gives it again. */
export function takeNews(album: Album, store: GameStore, occasion: string): Prize[] {
  const { told } = store.records;
  const news = earned(album, store, (prize) => (told[keyOf(prize)] ?? occasion) === occasion);
  noteAsTold(store, news, occasion);
  return news;
}

/** What has been earned since the Album was last opened. None of it is news after that. */
export function takeUnseen(album: Album, store: GameStore): Prize[] {
  const unseen = earned(album, store, (prize) => store.records.told[keyOf(prize)] !== SEEN);
  noteAsTold(store, unseen, SEEN);
  return unseen;
}
