import { msg } from '@lit/localize';
import { itemAt } from '../../core/lists';
import { BACKGROUNDS, type Background } from '../../store/settings';

export interface Chapter {
  readonly name: string;
  /** Its new idea, in words that hold on a turned board too. */
  readonly idea: string;
  readonly background: Background;
}

export function chapter(index: number): Chapter {
  const words = [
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
  ] as const;
  const [name, idea] = itemAt(words, index);
  return { name, idea, background: itemAt(BACKGROUNDS, index) };
}
