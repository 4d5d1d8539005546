import { msg } from '@lit/localize';
import { itemAt } from '../../core/lists';
import { DIRECTIONS, type Direction } from '../../games/snake/field';

export const KEYS: Partial<Record<string, Direction>> = {
  ArrowUp: 'up',
  ArrowRight: 'right',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  KeyW: 'up',
  KeyD: 'right',
  KeyS: 'down',
  KeyA: 'left',
};

/** A direction after some clockwise quarter turns. */
export function turned(direction: Direction, quarters: number): Direction {
  return itemAt(DIRECTIONS, (DIRECTIONS.indexOf(direction) + quarters + 4) % 4);
}

export function directionName(direction: Direction): string {
  return { up: msg('up'), right: msg('right'), down: msg('down'), left: msg('left') }[direction];
}
