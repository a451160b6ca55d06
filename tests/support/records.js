// Stating positions as records.
import { expect } from 'vitest';
import { positionOf } from '../../src/platform/node/position.ts';
import { replayBytes } from '../../src/platform/node/records.ts';

/** Replays a record, in which `;` also ends a line, and gives its JSON. */
export function position(...parts) {
  return positionOf(replayBytes(Buffer.from(parts.join('\n').replaceAll(';', '\n')), 'record').game);
}

/** Expects the last part, and nothing before it, to be refused. */
export function expectRefusal(reason, ...parts) {
  position(...parts.slice(0, -1));
  expect(() => position(...parts)).toThrow(reason);
}
