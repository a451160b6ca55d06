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

/** These never use the shell's table, so they share one loading of the core, which takes seconds. */
const SHARING = [
  'tests/{household,search}/*.test.ts',
  'tests/games/{conformance,horror-vacui,storm-clouds,shake-park,apocalypse}.test.ts',
];

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      project('main', {
        include: ['tests/**/*.test.ts'],
        exclude: ['tests/{dolphin,install,mutation}/**', ...SHARING],
      }),
      project('main-rules', { include: SHARING, isolate: false }),
      project('install', { include: ['tests/install/*.test.ts'] }),
      project('dolphin', { include: ['tests/dolphin/*.test.ts'], fileParallelism: false }),
    ],
  },
});
