// Usage: reproduce.ts RECORD  Plays the record of a fault under Node, with the saves beside it, and shows where it faults.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { SLOT_NAMES } from '../src/core/shell/saves/loading.ts';
import { InputError, readBytes } from '../src/platform/node/files.ts';
import { NodeRig } from './node-rig.ts';
import { reproduce } from './reproduction.ts';

const [path] = process.argv.slice(2);
const rig = new NodeRig();
try {
  if (!path) throw new InputError('Name the record: make reproduce RECORD=FILE');
  const saves = SLOT_NAMES.map((name) => [name, join(dirname(path), name)]).filter(([, file]) => existsSync(file));
  for (const [name, file] of saves) rig.files.set(name, readFileSync(file));
  await reproduce(rig, readBytes(path, 'record'), path);
  console.log('It played through with no fault.');
} catch (error) {
  console.error(error instanceof InputError ? error.message : error);
  process.exitCode = 1;
}
