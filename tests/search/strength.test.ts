// The master beats hard. These are the tables where it shows in a few games; `make bench` measures them all.
import { expect, test } from 'vitest';
import { GAMES } from '../../src/core/games/list.ts';
import { Level } from '../../src/core/search/task.ts';
import { choicesFor, cpuPlayer, simulate } from '../../src/platform/node/simulation.ts';

test.each([
  ['storm-clouds', 'edition=classic', 4],
  ['apocalypse', 'edition=classic', 6],
])('the master beats hard at %s, %s', (id, edition, games) => {
  const game = GAMES.find(({ referee }) => referee.id === id);
  const players = [Level.Master, Level.Hard].map((level) => cpuPlayer(game, level));
  const { wins } = simulate(game, choicesFor(game.referee, [edition], 2), players, games, 1);
  expect(wins[0]).toBeGreaterThanOrEqual(Math.ceil(games * 0.8));
});
