import { msg } from '@lit/localize';
import { itemAt } from '../../core/lists';
import type { Background } from '../../store/settings';

export interface Chapter {
  readonly name: string;
  /** Its new idea, in words that hold on a turned board too. */
  readonly idea: string;
  readonly background: Background;
}

/** The endless chapters take turns with the tables of the named ones. */
export function chapter(index: number): Chapter {
  const chapters = [
    ['meadow', msg('Spring Meadow'), msg('Equal tiles link by a line with at most two turns.')],
    ['hearts', msg('Paper Shapes'), msg('Boards take shapes. Routes may cross the gaps.')],
    ['pebbles', msg('Stone Garden'), msg('Stones never move, and they block routes.')],
    ['waves', msg('Slow River'), msg('After each pair, the tiles slide to one side.')],
    ['snow', msg('Frozen Lake'), msg('Ice thaws when you clear a tile next to it.')],
    ['bamboo', msg('Bamboo Grove'), msg('The two halves slide apart from the middle.')],
    ['rain', msg('Summer Rain'), msg('Tiles now slide the long way. Plan ahead.')],
    ['lanterns', msg('Lantern Street'), msg('The two halves close in on the middle line.')],
    ['breeze', msg('Crosswinds'), msg('The two halves slide in opposite directions.')],
    ['mountains', msg('Four Peaks'), msg('Tiles slide twice and gather in a corner.')],
    ['ripples', msg('Tide Pools'), msg('Tiles flow out to the corners, or in to the centre.')],
    ['stars', msg('Starry Summit'), msg('Stones, ice and every movement, all together.')],
    ['mist', msg('Misty Forest'), msg('A face-down tile shows its face only while chosen.')],
    ['keys', msg('Hidden Temple'), msg('Locked tiles wait until the last key is cleared.')],
    ['sparks', msg('Firework Night'), msg('A tile with a fuse must go within so many pairs.')],
    ['scales', msg('Dragon Gate'), msg('Face-down tiles, locks and fuses, all together.')],
  ] as const;
  const [background, name, idea] = itemAt(chapters, index % chapters.length);
  if (index < chapters.length) return { name, idea, background };
  return {
    name: msg('Endless Road'),
    idea: msg('Four levels climb to a peak, and a breather follows.'),
    background,
  };
}
