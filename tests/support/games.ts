// Which games a test is about. What is asked of GAMES is asked of any game, and docs/adding-a-game.md must say it.
import { GAMES } from '../../src/core/games/list.ts';
import { gamesMeant } from '../../tools/games-meant.ts';

/** The stored saves know these. Each has all the extras: a trained master, challenges, head starts and a long song. */
export const FIRST_SIX = GAMES.slice(0, 6);

/** All, unless `make test-game` or `make test-view` has named one. */
export const TESTED = gamesMeant(process.env.ONLY_GAME);
