import { tidyName } from '../../core/names';
import { checked, isData } from '../../core/schemas';
import type { GameStore } from '../../store/game-store';
import type { Settings } from '../../store/settings';
import type { ActOf } from './rules/acts';
import { animalSchema } from './rules/seats';

/** The name and animal that the player chose last time, if they chose any. */
export function rememberedLook({ name, options }: Settings): ActOf<'look'> | undefined {
  const animal = isData(options.room) ? checked(animalSchema, options.room.animal) : undefined;
  return name || animal ? { type: 'look', name: tidyName(name), animal } : undefined;
}

/** Challenges carry the same name. */
export function rememberLook(store: GameStore, { name, animal }: ActOf<'look'>): void {
  store.changeSettings({ name });
  if (animal) store.rememberOptions('room', { animal });
}
