// Usage: main.ts ENTRY FOLDER
import { resolve } from 'node:path';
import { compileTo } from './compile.ts';
import { SubsetError } from './diagnostics.ts';

try {
  compileTo(resolve(process.argv[2]), process.argv[3]);
} catch (error) {
  if (!(error instanceof SubsetError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
