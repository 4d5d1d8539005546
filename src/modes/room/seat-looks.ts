import { msg } from '@lit/localize';
import dogUrl from 'drawing:dog-face';
import foxUrl from 'drawing:fox';
import frogUrl from 'drawing:frog';
import koalaUrl from 'drawing:koala';
import monkeyUrl from 'drawing:monkey-face';
import owlUrl from 'drawing:owl';
import pandaUrl from 'drawing:panda';
import penguinUrl from 'drawing:penguin';
import pigUrl from 'drawing:pig-face';
import hareUrl from 'drawing:rabbit-face';
import tigerUrl from 'drawing:tiger-face';
import unicornUrl from 'drawing:unicorn';
import { itemAt } from '../../core/lists';
import { RACER_COLOURS, type RacerLook } from '../../ui/play/race/racer-look';
import type { Animal, Seat } from './rules/seats';

const ANIMAL_LOOKS: Record<Animal, readonly [picture: string, name: () => string]> = {
  fox: [foxUrl, () => msg('Fox')],
  panda: [pandaUrl, () => msg('Panda')],
  frog: [frogUrl, () => msg('Frog')],
  unicorn: [unicornUrl, () => msg('Unicorn')],
  tiger: [tigerUrl, () => msg('Tiger')],
  owl: [owlUrl, () => msg('Owl')],
  hare: [hareUrl, () => msg('Hare')],
  monkey: [monkeyUrl, () => msg('Monkey')],
  dog: [dogUrl, () => msg('Dog')],
  penguin: [penguinUrl, () => msg('Penguin')],
  koala: [koalaUrl, () => msg('Koala')],
  pig: [pigUrl, () => msg('Pig')],
};

export function animalLook(animal: Animal): Pick<RacerLook, 'name' | 'picture'> {
  const [picture, name] = ANIMAL_LOOKS[animal];
  return { picture, name: name() };
}

/** `own` is the seat that is called "You". */
export function seatLook(seat: Seat, own?: number): RacerLook {
  const { picture, name } = animalLook(seat.animal);
  return {
    picture,
    name: seat.id === own ? msg('You') : seat.name || name,
    colour: itemAt(RACER_COLOURS, seat.colour),
    isAway: seat.id !== own && seat.presence !== 'here',
  };
}
