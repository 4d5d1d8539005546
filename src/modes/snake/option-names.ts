import { msg } from '@lit/localize';
import { optionName } from '../../ui/kit/words/option-names';

/** The name of a size, a speed or a maze, or of edges that wrap. */
export function snakeOptionName(value: string): string {
  const names = new Map([
    ['slow', msg('Slow')],
    ['fast', msg('Fast')],
    ['wrap', msg('Wrap-around')],
    ['pillars', msg('Pillars')],
    ['corners', msg('Corners')],
    ['lanes', msg('Lanes')],
    ['gates', msg('Gates')],
    ['rooms', msg('Rooms')],
  ]);
  return names.get(value) ?? optionName(value);
}
