import { expect, test } from 'vitest';
import { keyName } from '../../../src/ui/input/key-listener';

test.for([
  ['QWERTY', 'h', 'KeyH', 'H'],
  ['QWERTZ', 'z', 'KeyY', 'Z'],
  ['Dvorak', ';', 'KeyZ', ';'],
  ['Russian', 'р', 'KeyH', 'H'],
  ['Thai', 'ี', 'KeyU', 'U'],
  ['AZERTY', '&', 'Digit1', '1'],
  ['number pad', '2', 'Numpad2', '2'],
])('on a %s keyboard, %s at %s is the shortcut %s', ([, key, code, name]) => {
  expect(keyName({ key, code })).toBe(name);
});
