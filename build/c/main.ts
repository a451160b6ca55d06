// Usage: main.ts ENTRY FOLDER
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { compileTo } from './compile.ts';
import { SubsetError } from './diagnostics.ts';

// `npm run` moves to the package's folder, but file names are relative to where the user is.
if (process.env.INIT_CWD && process.env.npm_lifecycle_event === 'c') process.chdir(process.env.INIT_CWD);

const [entry, folder, extra] = process.argv.slice(2);
try {
  if (!entry || !folder || extra) throw new SubsetError('Usage: npm run -s c -- ENTRY.ts FOLDER');
  if (!statSync(entry, { throwIfNoEntry: false })?.isFile()) throw new SubsetError(`${entry}: there is no such file.`);
  compileTo(resolve(entry), folder, console.error);
} catch (error) {
  console.error(error instanceof SubsetError ? error.message : `${entry}: ${error}`);
  process.exitCode = 1;
}
