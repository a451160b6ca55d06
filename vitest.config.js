import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.js'],
    testTimeout: 600_000,
    hookTimeout: 600_000,
    maxWorkers: '100%',
    // Node loads the source itself: through Vite's module runner the core is several times slower.
    execArgv: ['--import', './build/register.js'],
    server: { deps: { external: [/\/(src|build|tools|bench)\/.*\.ts$/] } },
  },
});
