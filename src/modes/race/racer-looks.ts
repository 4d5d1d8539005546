import { msg } from '@lit/localize';
import dogUrl from 'drawing:dog-face';
import foxUrl from 'drawing:fox';
import frogUrl from 'drawing:frog';
import monkeyUrl from 'drawing:monkey-face';
import owlUrl from 'drawing:owl';
import pandaUrl from 'drawing:panda';
import hareUrl from 'drawing:rabbit-face';
import tigerUrl from 'drawing:tiger-face';
import tortoiseUrl from 'drawing:turtle';
import { itemAt } from '../../core/lists';
import type { PicturedItem } from '../../ui/kit/parts/picture-list';
import { RACER_COLOURS, type RacerLook } from '../../ui/play/race/racer-look';
import type { RaceSetup } from './rules';
import type { Animal } from './rules/animals';

/** An animal's face, its name, and its style in words. */
export function lookOf(animal: Animal): PicturedItem {
  const looks = {
    hare: [hareUrl, msg('Hare'), msg('Dashes off, and naps halfway.')],
    tortoise: [tortoiseUrl, msg('Tortoise'), msg('Plods on, and seldom stops.')],
    owl: [owlUrl, msg('Owl'), msg('Studies the board, then catches up.')],
    panda: [pandaUrl, msg('Panda'), msg('Long rests, then long combos.')],
    tiger: [tigerUrl, msg('Tiger'), msg('Hangs back, and pounces at the end.')],
    monkey: [monkeyUrl, msg('Monkey'), msg('Fits and starts. Loves throwing things.')],
    frog: [frogUrl, msg('Frog'), msg('Hops along, two pairs at a time.')],
    dog: [dogUrl, msg('Dog'), msg('Sprints from the start, then pants.')],
  } as const;
  const [picture, name, words] = looks[animal];
  return { picture, name, words };
}

export const ownLook = (): Omit<PicturedItem, 'words'> => ({ picture: foxUrl, name: msg('You') });

/** By player. */
export const racerLooks = ({ rivals }: RaceSetup): RacerLook[] =>
  [ownLook(), ...rivals.map(lookOf)].map(({ name, picture }, player) => ({
    name,
    picture,
    colour: itemAt(RACER_COLOURS, player),
  }));
