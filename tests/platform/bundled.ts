// The command line in one file, as the package has it. It starts several times faster than the source.
import { buildSync } from 'esbuild';
import { join } from 'node:path';

export function bundledIn(folder) {
  const outfile = join(folder, 'horror-vacui.js');
  const entryPoints = ['src/platform/node/cli.ts'];
  buildSync({ entryPoints, outfile, bundle: true, platform: 'node', format: 'esm', packages: 'external' });
  return outfile;
}
