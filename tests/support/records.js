// Stating positions as records.
import { expect } from 'vitest';
import { actionText, readAction, wordsOf } from '../../src/core/search/reading.ts';
import { LEGAL, MAX_ACTIONS, refusalOf } from '../../src/core/search/rules.ts';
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

/** Goes on from the position that a game's rules hold, which a test may have arranged by hand, and gives its JSON. */
export function proceed(game, ...parts) {
  for (const line of parts.join(';').split(';').filter(Boolean)) {
    const action = readAction(game.rules, wordsOf(line));
    const refusal = refusalOf(game.rules, action);
    if (refusal !== LEGAL) throw new Error(`${line}: ${refusal}`);
    game.rules.apply(action);
  }
  return positionOf(game);
}

/** The legal actions, as a record has them. */
export function legalActions({ rules }) {
  const actions = new Int32Array(MAX_ACTIONS);
  return Array.from(actions.subarray(0, rules.list(actions, 0)), (action) => actionText(rules, action));
}

/** The weight of each of chance's actions, by its text. */
export function weights(game) {
  return Object.fromEntries(
    legalActions(game).map((text) => [text, game.rules.weight(readAction(game.rules, wordsOf(text)))]),
  );
}
