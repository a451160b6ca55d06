import js from '@eslint/js';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { noCircles } from './build/circles.js';

const LAYERS = ['machine', 'paint', 'rules', 'search', 'kit', 'games', 'shell', 'platform'];
const above = (layer) => LAYERS.slice(LAYERS.indexOf(layer) + 1).map((name) => `**/${name}/**`);
const forbid = (files, patterns) => ({ files, rules: { 'no-restricted-imports': ['error', { patterns }] } });
const SHELLS_LINE = {
  group: ['**/machine/line.ts'],
  importNames: ['line', 'say', 'sayCount', 'sayLine', 'sayUnit', 'keepLine'],
  message: 'Add to the text that you are given: add(text, words`…`).',
};
const DRAWING = [
  '**/kit/**',
  '**/paint/**',
  '**/view/**',
  ...['canvas', 'screen', 'sprites', 'text', 'palette', 'synth', 'input'].map((name) => `**/machine/${name}.ts`),
];

/** Imports point one way: down LAYERS, and in a game from its view to its CPU to its rules. */
const layering = [
  ...LAYERS.slice(0, -1).map((layer) => forbid([`src/core/${layer}/**`], above(layer))),
  ...['kit', 'games'].map((layer) => forbid([`src/core/${layer}/**`], [{ group: above(layer) }, SHELLS_LINE])),
  forbid(['src/core/games/*/cpu{.ts,/**}'], [...above('games'), ...DRAWING]),
  forbid(
    ['src/core/games/*/rules{.ts,/**}'],
    [...above('games'), ...DRAWING, '**/search/**', '**/cpu/**', '**/cpu.ts'],
  ),
];

export default tseslint.config(
  { ignores: ['dist', '**/node_modules'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  { rules: { '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }] } },
  { rules: { '@typescript-eslint/no-unused-expressions': ['error', { allowTaggedTemplates: true }] } },
  {
    files: ['**/*.ts'],
    ignores: ['tests/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { files: ['**/*.js'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['{src,bench,tools,training}/**/*.ts'],
    plugins: { local: { rules: { 'no-circles': noCircles } } },
    rules: { 'local/no-circles': 'error' },
  },
  ...layering,
);
