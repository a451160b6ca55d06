import { defineConfig } from 'vitest/config';

const project = (name, settings) => ({
  test: {
    name,
    testTimeout: 1_800_000,
    hookTimeout: 600_000,
    // Node loads the source itself: through Vite's module runner the core is several times slower.
    execArgv: ['--import', './build/register.js'],
    server: { deps: { external: [/\/(src|build|tools|bench)\/.*(?<!\.test)\.ts$/] } },
    ...settings,
  },
});

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      project('main', { include: ['tests/**/*.test.ts'], exclude: ['tests/{dolphin,install,mutation}/**'] }),
      project('install', { include: ['tests/install/*.test.ts'] }),
      project('dolphin', { include: ['tests/dolphin/*.test.ts'], fileParallelism: false }),
    ],
  },
});
