import js from '@eslint/js';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const LAYERS = ['machine', 'search', 'games', 'shell', 'platform'];

/** Imports point one way: platform → shell → games → search → machine. */
const layering = LAYERS.slice(0, -1).map((layer, i) => ({
  files: [`src/core/${layer}/**`],
  rules: { 'no-restricted-imports': ['error', { patterns: LAYERS.slice(i + 1).map((above) => `**/${above}/**`) }] },
}));

export default tseslint.config(
  { ignores: ['dist', 'bench/node_modules'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  { rules: { '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }] } },
  { rules: { '@typescript-eslint/no-unused-expressions': ['error', { allowTaggedTemplates: true }] } },
  {
    files: ['**/*.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { files: ['**/*.js'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  ...layering,
);
