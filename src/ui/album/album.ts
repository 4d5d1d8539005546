import type { Services } from '../kit/services';
import type { ModePostcards } from '../pages/mode-listing';
import type { Badge } from './badge';

/** All that the modes have to be earned. */
export interface Album {
  readonly badges: readonly Badge[];
  readonly postcards: readonly ModePostcards[];
  /** The total that opens rewards. */
  stars(): number;
}

export async function loadAlbum(services: Services): Promise<Album> {
  const { store } = services;
  const modes = await services.listModes();
  const files = await Promise.all(modes.map(async (mode) => mode.badges?.()));
  return {
    badges: files.flatMap((file) => file?.badges ?? []),
    postcards: modes.flatMap((mode) => mode.postcards ?? []),
    stars: () => modes.reduce((sum, mode) => sum + (mode.trophy?.(store).count ?? 0), 0),
  };
}
