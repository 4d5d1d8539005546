import { resolve } from 'node:path';
import { Linter } from 'eslint';
import { expect, test } from 'vitest';
import { importDirection } from '../../eslint.imports.js';

const config = {
  files: ['**/*.ts'],
  plugins: { project: { rules: { direction: importDirection } } },
  rules: { 'project/direction': 'error' },
};

// Neither `chess` nor `blitz` exists: the rule knows folders, and no list of names.
test.for([
  ['modes/blitz/entry.ts', "import '../../ui/pages/mode-entry'", undefined],
  ['modes/blitz/rules/index.ts', "import '../../../games/chess/game'", undefined],
  ['modes/blitz/rules/index.ts', "import './clock'", undefined],
  ['modes/blitz/entry.ts', "import './rules/clock'", undefined],
  ['modes/blitz/entry.ts', "import '../duel/rules'", 'never import one another'],
  ['modes/blitz/entry.ts', "import('../duel/help')", 'never import one another'],
  ['modes/blitz/entry.ts', "import '..'", 'never import one another'],
  ['modes/blitz/entry.ts', "import '../../platform/log'", 'may not import platform'],
  ['modes/blitz/rules.ts', "import './presentation'", 'only pure code'],
  ['modes/blitz/rules.ts', "import '../../store/today'", 'only pure code'],
  ['ui/shell/routes.ts', "export * from '../../modes/blitz/entry'", 'may not import modes'],
  ['ui/play/link/coach.ts', "import '../../kit/icon'", undefined],
  ['ui/play/link/coach.ts', "import '../race/prop-words'", undefined],
  ['ui/board/zoom.ts', "import '../play/game-frame'", 'only those below it'],
  ['ui/painter/scene.ts', "import '../input/taps'", 'only those below it'],
  ['ui/attic/things.ts', "import '../kit/icon'", 'only those below it'],
  ['store/backup.ts', "import '../games/link/play/state'", undefined],
  ['store/backup.ts', "import '../ui/kit/icon'", 'may not import ui'],
  ['games/chess/game.ts', "import '../link/board/board'", 'never import one another'],
  ['games/chess/game.ts', "export { a } from '../../store/keys'", 'may not import store'],
  ['core/run.ts', "import '../games/chess/game'", 'may not import games'],
  ['server/rooms/room.ts', "import '../../core/room/protocol'", undefined],
  ['server/rooms/room.ts', "import '../../games/chess/game'", 'may not import games'],
  ['server/site.ts', "import '../cli/options'", 'may not import cli'],
])('%s: %s', ([file, code, objection]) => {
  const messages = new Linter().verify(code, config, resolve('src', file));
  expect(messages.map(({ message }) => message)).toEqual(
    objection ? [expect.stringContaining(objection)] : [],
  );
});
