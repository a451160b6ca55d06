// Usage: head-starts.ts [GAME]  Measures what each step of head start is worth, and writes assets/GAME/head-starts.txt.
import { writeFileSync } from 'node:fs';
import { range } from '../src/core/machine/sections.ts';
import { HEAD_START } from '../src/core/rules/head-starts.ts';
import { match, share, variantsOf } from '../training/matches.ts';
import { gamesMeant } from './games-meant.ts';

const GAMES_EACH = 200;

for (const game of gamesMeant(process.argv[2])) {
  const { id, headStarts } = game.referee;
  const sections = variantsOf(game).map((variant) => {
    const shares = range(headStarts.length + 1).map((step) =>
      share(match(game, ['normal', 'hard'], { options: [variant, `${HEAD_START}=${step}`], games: GAMES_EACH })),
    );
    return `[${variant}]\n${shares.map(Math.round).join(' ')}\n`;
  });
  const file = `assets/${id}/head-starts.txt`;
  const heading = `// Written by \`make head-starts\`: normal's share of ${GAMES_EACH} games against hard with each step, from none, in per cent.\n`;
  writeFileSync(file, heading + sections.join(''));
  console.log(`Wrote ${file}`);
}
