// Reads a record file, and plays it through the rules.
import { legacyHookDecode as decode } from '@exodus/bytes/encoding-lite.js';
import { GAMES } from '../../core/games/list.ts';
import type { Game } from '../../core/kit/game.ts';
import { actionText, NotationError, quoted, readAction, readChoices, wordsOf } from '../../core/rules/reading.ts';
import { LEGAL } from '../../core/rules/rules.ts';
import { InputError, readBytes } from './files.ts';

export function gameNamed(id: string): Game {
  const game = GAMES.find(({ referee }) => referee.id === id.toLowerCase());
  if (game) return game;
  throw new NotationError(
    `${quoted(id)} is not a game. The games are ${GAMES.map(({ referee }) => referee.id).join(', ')}.`,
  );
}

export interface Replayed {
  readonly game: Game;
  readonly actions: number;
  readonly choices: Int32Array;
}

/** Leaves the game's rules at the position reached. `name` is for messages, and `played` is given the actions. */
export function replayBytes(bytes: Uint8Array, name: string, played?: number[]): Replayed {
  let game: Game | undefined;
  let choices: Int32Array = new Int32Array(0);
  let actions = 0;
  let number = 1;
  try {
    // The WHATWG "decode": UTF-8, unless a byte-order mark says otherwise. No built-in of Node goes by the mark.
    for (const line of decode(bytes).split(/\r\n|[\r\n]/)) {
      const words = wordsOf(line);
      if (words.length > 0 && game) {
        const action = readAction(game.referee, words);
        const refusal = game.referee.refusal(action);
        if (refusal !== LEGAL) throw new NotationError(`"${actionText(game.referee, action)}" is illegal. ${refusal}`);
        game.referee.apply(action);
        played?.push(action);
        actions++;
      } else if (words.length > 0) {
        game = gameNamed(words[0]);
        choices = readChoices(game.referee, words.slice(1));
        game.referee.start(choices);
      }
      number++;
    }
  } catch (error) {
    throw error instanceof NotationError ? new InputError(`${name}, line ${number}: ${error.message}`) : error;
  }
  if (!game)
    throw new InputError(
      `${name}, line 1: The record is empty. It starts with a game's id, such as ${GAMES[0].referee.id}.`,
    );
  return { game, actions, choices };
}

export function replayFile(path: string, played?: number[]): Replayed {
  return replayBytes(readBytes(path, 'record'), path, played);
}
