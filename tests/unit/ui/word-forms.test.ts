import { expect, test } from 'vitest';
import { ordinal, plural } from '../../../src/ui/kit/words/word-forms';

test.for([
  ['en', '{pair|pairs}', { 0: 'pairs', 1: 'pair', 2: 'pairs', 1.5: 'pairs' }],
  ['fr', '{paire|paires}', { 0: 'paire', 1: 'paire', 2: 'paires', 1_000_000: 'paires' }],
  ['ru', '{пара|пары|пар}', { 0: 'пар', 1: 'пара', 3: 'пары', 11: 'пар', 21: 'пара', 112: 'пар' }],
  ['ru', '{осталась|осталось} {пара|пары|пар}', { 1: 'осталась пара', 5: 'осталось пар' }],
  ['ja', 'ペア', { 1: 'ペア', 2: 'ペア' }],
])('in %s, %s fits its count', ([tag, message, wanted]) => {
  for (const [count, words] of Object.entries(wanted)) {
    expect(plural(Number(count), message, tag)).toBe(words);
  }
});

test.for([
  ['en', '[st|nd|rd|th]', { 1: 'st', 2: 'nd', 3: 'rd', 4: 'th', 11: 'th', 22: 'nd' }],
  ['fr', '[re|e]', { 1: 're', 2: 'e', 21: 'e' }],
])('in %s, %s fits its place', ([tag, message, wanted]) => {
  for (const [place, words] of Object.entries(wanted)) {
    expect(ordinal(Number(place), message, tag)).toBe(words);
  }
});
