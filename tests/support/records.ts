// Stating positions as records.
import { expect } from 'vitest';
import { actionText, readAction, wordsOf } from '../../src/core/rules/reading.ts';
import { LEGAL, MAX_ACTIONS } from '../../src/core/rules/rules.ts';
import { positionOf } from '../../src/platform/node/position.ts';
import { replayBytes } from '../../src/platform/node/records.ts';

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- each game adds fields of its own
type Json = Record<string, any>;

/** Replays a record, in which `;` also ends a line, and gives its JSON. */
export function position(...parts): Json {
  return positionOf(replayBytes(Buffer.from(parts.join('\n').replaceAll(';', '\n')), 'record').game);
}

/** Expects the last part, and nothing before it, to be refused. */
export function expectRefusal(reason, ...parts) {
  position(...parts.slice(0, -1));
  expect(() => position(...parts)).toThrow(reason);
}

/** Goes on from the position that a game's rules hold, which a test may have arranged by hand, and gives its JSON. */
export function proceed(game, ...parts): Json {
  for (const line of parts.join(';').split(';').filter(Boolean)) {
    const action = readAction(game.referee, wordsOf(line));
    const refusal = game.referee.refusal(action);
    if (refusal !== LEGAL) throw new Error(`${line}: ${refusal}`);
    game.referee.apply(action);
  }
  return positionOf(game);
}

/** The legal actions, as a record has them. */
export function legalActions({ referee }) {
  const actions = new Int32Array(MAX_ACTIONS);
  return Array.from(actions.subarray(0, referee.list(actions, 0)), (action) => actionText(referee, action));
}

/** The weight of each of chance's actions, by its text. */
export function weights(game) {
  return Object.fromEntries(
    legalActions(game).map((text) => [text, game.referee.weight(readAction(game.referee, wordsOf(text)))]),
  );
}
