import { msg } from '@lit/localize';
import type { GameStore } from '../../../store/game-store';

/** What the player should know about saving just now, if anything. */
export function storageNews(store: GameStore): string | undefined {
  if (store.incident === 'newer')
    return msg('Progress is not saved: this data is from a newer version.');
  if (!store.isSaved) return msg('Progress is not saved. You can keep playing.');
  switch (store.incident) {
    case 'damaged':
      return msg('Some saved data was damaged and has been set aside.');
    case 'recovered':
      return msg('Damaged data was restored from its last good copy.');
    case 'overtaken':
      return msg('Another save of this game was found and taken up.');
    case undefined:
      return undefined;
  }
}
