import { msg } from '@lit/localize';

/** The name of a value that options and record categories share, such as `hard` or `6x10`. */
export function optionName(value: string): string {
  const names = new Map([
    ['easy', msg('Easy')],
    ['medium', msg('Medium')],
    ['normal', msg('Normal')],
    ['hard', msg('Hard')],
    ['ladder', msg('The ladder')],
    ['doubled', msg('Doubled')],
    ['off', msg('Off')],
    ['none', msg('None')],
    ['few', msg('A few')],
    ['shapes', msg('Shapes')],
    ['many', msg('Many')],
  ]);
  return names.get(value) ?? value.replace('x', ' × ');
}
