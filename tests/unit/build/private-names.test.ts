import { expect, test } from 'vitest';
import { withPrivateNames } from '../../../src/build/private-names';

test('private fields, methods and getters become #names', () => {
  const code = `class A {
    private readonly count = 1;
    private get twice() { return this.count * 2; }
    private show(other) { return { count: this.twice, text: 'this.count' }; }
    run() { return () => this.show(); }
  }`;
  expect(withPrivateNames(code).replace(/\s+/g, ' ')).toBe(
    'class A { readonly #count = 1; get #twice() { return this.#count * 2; } ' +
      "#show(other) { return { count: this.#twice, text: 'this.count' }; } " +
      'run() { return () => this.#show(); } }',
  );
});

test.each([
  ['a decorated field', '@state() private a = 1; run() { return this.a; }'],
  ['a parameter', 'constructor(private a) {} run() { return this.a; }'],
  ['a field that is taken apart', 'private a = 1; run() { const { a } = this; return a; }'],
  ['a name that another object has too', 'private a = 1; run(other) { return this.a + other.a; }'],
])('%s is left alone', (_, members) => {
  expect(withPrivateNames(`class A { ${members} }`)).toBe(`class A { ${members} }`);
});
