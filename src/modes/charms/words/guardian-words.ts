import { msg, str } from '@lit/localize';
import dragon from 'drawing:dragon-face';
import genie from 'drawing:genie';
import ghost from 'drawing:ghost';
import goblin from 'drawing:goblin';
import pumpkin from 'drawing:jack-o-lantern';
import giant from 'drawing:moai';
import ogre from 'drawing:ogre';
import snowman from 'drawing:snowman';
import troll from 'drawing:troll';
import vampire from 'drawing:vampire';
import type { GuardianId } from '../../../games/link/charms/guardians';
import type { RunSetup } from '../../../games/link/charms/state';
import type { PicturedItem } from '../../../ui/kit/parts/picture-list';

const LOOKS: Record<
  GuardianId,
  readonly [picture: string, name: () => string, words: () => string]
> = {
  ogre: [ogre, () => msg('Ogre'), () => msg('No outside routes.')],
  goblin: [goblin, () => msg('Goblin'), () => msg('One turn only.')],
  troll: [troll, () => msg('Troll'), () => msg('Tiles slide after each link.')],
  snowman: [snowman, () => msg('Snowman'), () => msg('Twelve tiles freeze.')],
  ghost: [ghost, () => msg('Phantom'), () => msg('Your best charm is silenced.')],
  vampire: [vampire, () => msg('Vampire'), () => msg('Two links fewer.')],
  giant: [giant, () => msg('Stone giant'), () => msg('Eight stones are in the way.')],
  genie: [genie, () => msg('Genie'), () => msg('Never the same number of turns twice running.')],
  dragon: [dragon, () => msg('Dragon'), () => msg('Only five steps of a route score.')],
  pumpkin: [pumpkin, () => msg('Pumpkin'), () => msg('Four more pictures.')],
};

export function guardianLook(id: GuardianId): PicturedItem {
  const [picture, name, words] = LOOKS[id];
  return { picture, name: name(), words: words() };
}

/** Announces the first guardian on this board or after it. */
export function comingGuardianInWords({ guards }: RunSetup, from: number): string | undefined {
  const guard = guards.find(({ board }) => board >= from);
  if (!guard) return undefined;
  const { name, words } = guardianLook(guard.guardian);
  return msg(str`Board ${guard.board} · ${name}: ${words}`);
}
