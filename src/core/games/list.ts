import type { Game } from './game.ts';
import { HORROR_VACUI } from './horror-vacui/index.ts';

/** In the order of the shelf. */
export const GAMES: readonly Game[] = [HORROR_VACUI];
