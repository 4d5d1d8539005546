import { readFileSync, readdirSync } from 'node:fs';
import { expect, it } from 'vitest';

const filesIn = (folder) => readdirSync(folder).map((name) => `${folder}/${name}`);

it('gives no `npx` line that could fetch a package, or keep its flags from the program', () => {
  const pages = filesIn('docs').filter((file) => file.endsWith('.md'));
  const files = ['README.md', 'package.json', '.ci/run', ...pages, ...filesIn('.github/workflows')];
  const commands = files.flatMap((file) => readFileSync(file, 'utf8').match(/npx [^`"\n]+/g) ?? []);
  expect(commands).not.toEqual([]);
  for (const command of commands) expect(command).toMatch(/^npx --no (-- .+|[\w-]+)$/);
});
