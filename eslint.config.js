import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import lit from 'eslint-plugin-lit';
import typescript from 'typescript-eslint';
import { importDirection } from './eslint.imports.js';

const PURE_CODE = ['src/{core,games}/**', 'src/modes/*/rules.ts', 'src/modes/*/rules/**'];
const IMPURE_GLOBALS = [
  'window',
  'document',
  'navigator',
  'location',
  'localStorage',
  'indexedDB',
  'fetch',
  'Date',
  'performance',
  'setTimeout',
  'setInterval',
  'crypto',
];

export default defineConfig(
  globalIgnores(['dist', 'build']),
  js.configs.recommended,
  typescript.configs.recommended,
  {
    files: ['src/**/*.ts', 'vite.config.ts'],
    extends: [typescript.configs.strictTypeChecked, lit.configs['flat/recommended']],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { 'import-x': importX, project: { rules: { 'import-direction': importDirection } } },
    settings: {
      'import-x/extensions': ['.ts'],
      'import-x/resolver-next': [createNodeResolver({ extensions: ['.ts'] })],
    },
    rules: {
      'project/import-direction': 'error',
      'import-x/no-cycle': ['error', { includeTypes: true, ignoreExternal: true }],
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
    files: PURE_CODE,
    rules: {
      'no-restricted-globals': ['error', ...IMPURE_GLOBALS],
      'no-restricted-imports': ['error', { patterns: ['lit', 'lit/*', '@lit/*', '*:*'] }],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
