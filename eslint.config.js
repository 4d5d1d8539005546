import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import lit from 'eslint-plugin-lit';
import typescript from 'typescript-eslint';

/** Forbids the files in one folder of `src` to import from the named folders. */
const keepOut = (folder, forbidden) => ({
  files: [`src/${folder}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: `^(\\.\\./)+(${forbidden.join('|')})/`,
            message: 'Imports run one way: ui → store → games → core.',
          },
        ],
      },
    ],
  },
});

const ABOVE_GAMES = ['store', 'platform', 'ui', 'cli'];
const GAMES = ['link', 'memory', 'snake'];
const IMPURE = ['window', 'document', 'navigator', 'Date', 'performance', 'setTimeout', 'crypto'];

export default defineConfig(
  globalIgnores(['dist', 'build', 'src/locales/generated']),
  js.configs.recommended,
  typescript.configs.recommended,
  {
    files: ['src/**/*.ts', 'vite.config.ts'],
    extends: [typescript.configs.strictTypeChecked, lit.configs['flat/recommended']],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['src/ui/**', 'src/modes/**'],
    // Lit binds a template's event listeners to the component.
    rules: { '@typescript-eslint/unbound-method': 'off' },
  },
  {
    files: ['src/core/**', 'src/games/**'],
    rules: {
      'no-restricted-globals': ['error', ...IMPURE],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  keepOut('core', ['games', ...ABOVE_GAMES]),
  ...GAMES.map((game) =>
    keepOut(`games/${game}`, [...ABOVE_GAMES, ...GAMES.filter((other) => other !== game)]),
  ),
  keepOut('store', ['platform', 'ui', 'cli']),
  keepOut('platform', ['ui', 'cli']),
  keepOut('ui', ['platform', 'cli']),
);
