// Usage: head-starts.ts [GAME]  Measures what each step of head start is worth, and writes assets/GAME/head-starts.txt.
import { range } from '../src/core/machine/sections.ts';
import { match, offeredOf, share, variantsOf } from '../training/matches.ts';
import { writeTable } from '../training/tables.ts';
import { gamesMeant } from './games-meant.ts';

const GAMES_EACH = 200;

for (const game of gamesMeant(process.argv[2])) {
  const heading = `Written by \`make head-starts\`: normal's share of ${GAMES_EACH} games against hard with each step, from none, in per cent.`;
  // The newest rules are measured at the length that the menu offers.
  const optionsOf = (variant: string): string[] => [
    (variant === variantsOf(game).at(-1) && offeredOf(game)) || variant,
  ];
  writeTable(game, 'head-starts.txt', heading, (variant) =>
    range(game.referee.headStarts.length + 1)
      .map((step) =>
        Math.round(share(match(game, ['normal', 'hard'], { options: optionsOf(variant), step, games: GAMES_EACH }))),
      )
      .join(' '),
  );
}
