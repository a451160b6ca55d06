// Starts the command line.
import { fileURLToPath } from 'node:url';
import { runCommand } from './commands.ts';

// `npm run` moves to the package's folder, but file names are relative to where the user is.
if (process.env.INIT_CWD && /^(replay|save|sim)$/.test(process.env.npm_lifecycle_event ?? ''))
  process.chdir(process.env.INIT_CWD);

// The bundle in dist/node/bin/ is as deep in the package as this file is.
await runCommand(fileURLToPath(new URL('../../../dist/web', import.meta.url)));
