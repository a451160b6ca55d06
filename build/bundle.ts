// Usage: bundle.ts web|node…  Bundles the page into dist/web, and the command line into dist/node.
import { copyFileSync } from 'node:fs';
import { buildSync } from 'esbuild';

if (process.argv.includes('web')) {
  // A plain script with relative addresses works from any folder of any host, and from a file.
  buildSync({
    entryPoints: ['src/platform/web/main.ts'],
    outfile: 'dist/web/game.js',
    bundle: true,
    minify: true,
    target: 'es2022',
  });
  copyFileSync('src/platform/web/index.html', 'dist/web/index.html');
}
if (process.argv.includes('node')) {
  buildSync({
    entryPoints: ['src/platform/node/cli.ts'],
    outfile: 'dist/node/bin/horror-vacui.js',
    bundle: true,
    minifySyntax: true,
    platform: 'node',
    format: 'esm',
    packages: 'external',
    banner: { js: '#!/usr/bin/env node' },
  });
}
