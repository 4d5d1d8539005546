// Holds the direction of imports. It goes by folders, so a new game or mode needs no line here.

import { dirname, relative, resolve, sep } from 'node:path';

/** What each folder of `src` may import, besides itself. */
const ALLOWED = {
  core: [],
  locales: [],
  games: ['core'],
  store: ['core', 'locales', 'games'],
  platform: ['core', 'locales', 'games', 'store'],
  ui: ['core', 'locales', 'games', 'store'],
  modes: ['core', 'games', 'store', 'ui'],
  build: ['core', 'locales', 'games', 'modes'],
  server: ['core'],
  cli: ['server'],
};

/** The floors of `ui`, from the ground up. A floor imports only those below it. */
const FLOORS = [
  ['painter', 'input'],
  ['kit'],
  ['board'],
  ['album'],
  ['play'],
  ['pages'],
  ['shell'],
];

/** The folders directly under these are units, which do not know one another. */
const OF_UNITS = ['games', 'modes'];

/** The one part of the store that is pure, and the shapes that the build shares with the app. */
const UPGRADE_RUNNER = 'store/formats/upgrade';
const BUILT_SHAPES = ['build/art/picture-file', 'ui/shell/splash/first-files.ts'];

const pathInSource = (file) => relative(resolve(import.meta.dirname, 'src'), file).split(sep);
const floorOf = ([, folder]) => FLOORS.findIndex((floor) => floor.includes(folder));
const isModeRules = ([layer, , name]) => layer === 'modes' && /^rules(\.ts)?$/.test(name ?? '');

/** Why one file may not import another, if it may not. Both are lists of names below `src`. */
function objection(from, to) {
  const [layer, unit] = from;
  const path = to.join('/');
  if (!(layer in ALLOWED) || to[0] === '..' || BUILT_SHAPES.includes(path)) return undefined;
  if (to[0] !== layer && !ALLOWED[layer].includes(to[0])) {
    return `${layer} may not import ${to[0]}: imports run modes → ui → store → games → core.`;
  }
  if (to[0] === layer && OF_UNITS.includes(layer) && to[1] !== unit) {
    return `The ${layer} never import one another.`;
  }
  if (layer === 'ui' && to[0] === 'ui' && to[1] !== unit && floorOf(to) >= floorOf(from)) {
    return `ui/${unit} may not import ui/${to[1]}: a floor imports only those below it.`;
  }
  const isPure = ['core', 'games'].includes(to[0]) || isModeRules(to) || path === UPGRADE_RUNNER;
  return isModeRules(from) && !isPure ? "A mode's rules may import only pure code." : undefined;
}

export const importDirection = {
  meta: { type: 'problem' },
  create(context) {
    const check = ({ source }) => {
      if (typeof source?.value !== 'string' || !source.value.startsWith('.')) return;
      const target = resolve(dirname(context.filename), source.value);
      const message = objection(pathInSource(context.filename), pathInSource(target));
      if (message) context.report({ node: source, message });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
      TSImportType: check,
    };
  },
};
