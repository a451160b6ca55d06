// Leaves the template alone on the shelf, so that compiling it does not mean compiling the six games.
import { GAMES } from '../../src/core/games/list.ts';
import type { Game } from '../../src/core/kit/game.ts';
import './list-template.ts';

(GAMES as Game[]).splice(0, GAMES.length - 1);
