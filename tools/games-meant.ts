// The games that a tool's argument picks.
import { GAMES } from '../src/core/games/list.ts';
import type { Game } from '../src/core/kit/game.ts';

/** All of them, if none is named. */
export function gamesMeant(id: string | undefined, games: readonly Game[] = GAMES): readonly Game[] {
  const meant = games.filter(({ referee }) => (id ?? referee.id) === referee.id);
  if (meant.length > 0) return meant;
  console.error(`GAME is one of ${games.map(({ referee }) => referee.id).join(', ')}.`);
  process.exit(1);
}
