// Puts the template on the shelf. Import it before the shell, which sizes its tables by the list.
import { FOUR_IN_A_ROW } from '../../src/core/games/four-in-a-row/index.ts';
import { GAMES } from '../../src/core/games/list.ts';
import type { Game } from '../../src/core/kit/game.ts';

if (!GAMES.includes(FOUR_IN_A_ROW)) (GAMES as Game[]).push(FOUR_IN_A_ROW);
