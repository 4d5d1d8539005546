// Rewrites tints.json. It is the first half of `npm run pictures:sheets`.
// The tints are kept as data, so that a build draws nothing and gives the same tints everywhere.
import { writeFileSync } from 'node:fs';
import { chooseTints } from './choose-tints.ts';
import { FACES } from './faces.ts';

const tints: Record<string, string> = {};
for (const faces of Object.values(FACES)) Object.assign(tints, await chooseTints(faces));
writeFileSync(new URL('tints.json', import.meta.url), `${JSON.stringify(tints, null, 2)}\n`);
