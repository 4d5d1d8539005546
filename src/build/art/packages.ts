import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

export const packageFile = (specifier: string): string => require.resolve(specifier);

/** Reads a package's data file without making the type checker parse megabytes of JSON. */
export function readPackageJson(specifier: string): unknown {
  return JSON.parse(readFileSync(packageFile(specifier), 'utf8'));
}
