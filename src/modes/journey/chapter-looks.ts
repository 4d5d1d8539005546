import { msg } from '@lit/localize';
import { itemAt } from '../../core/lists';
import { CHAPTER_COUNT } from './rules/chapters';

export interface Chapter {
  readonly name: string;
  /** Its new idea, in words that hold on a turned board too. */
  readonly idea: string;
}

export function chapter(index: number): Chapter {
  if (index >= CHAPTER_COUNT) {
    return {
      name: msg('Endless Road'),
      idea: msg('Four levels climb to a peak, and a breather follows.'),
    };
  }
  const chapters = [
    [msg('Spring Meadow'), msg('Equal tiles link by a line with at most two turns.')],
    [msg('Paper Shapes'), msg('Boards take shapes. Routes may cross the gaps.')],
    [msg('Stone Garden'), msg('Stones never move, and they block routes.')],
    [msg('Slow River'), msg('After each pair, the tiles slide to one side.')],
    [msg('Frozen Lake'), msg('Ice thaws when you clear a tile next to it.')],
    [msg('Bamboo Grove'), msg('The two halves slide apart from the middle.')],
    [msg('Summer Rain'), msg('Tiles now slide the long way. Plan ahead.')],
    [msg('Lantern Street'), msg('The two halves close in on the middle line.')],
    [msg('Crosswinds'), msg('The two halves slide in opposite directions.')],
    [msg('Four Peaks'), msg('Tiles slide twice and gather in a corner.')],
    [msg('Tide Pools'), msg('Tiles flow out to the corners, or in to the centre.')],
    [msg('Starry Summit'), msg('Stones, ice and every movement, all together.')],
    [msg('Misty Forest'), msg('A face-down tile shows its face only while chosen.')],
    [msg('Hidden Temple'), msg('Locked tiles wait until the last key is cleared.')],
    [msg('Firework Night'), msg('A tile with a fuse must go within so many pairs.')],
    [msg('Dragon Gate'), msg('Face-down tiles, locks and fuses, all together.')],
  ] as const;
  const [name, idea] = itemAt(chapters, index);
  return { name, idea };
}
