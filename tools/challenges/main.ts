// Usage: main.ts [GAME]  Finds the puzzles and scenarios, and writes assets/GAME/challenges.txt.
import { writeFileSync } from 'node:fs';
import { APOCALYPSE } from '../../src/core/games/apocalypse/index.ts';
import { SWORD_AND_PLANET } from '../../src/core/games/sword-and-planet/index.ts';
import type { Game } from '../../src/core/kit/game.ts';
import { actionText } from '../../src/core/rules/reading.ts';
import { gamesMeant } from '../games-meant.ts';
import { SWORD_PLIGHTS, WAR_PLIGHTS } from './plights.ts';
import { PUZZLES, type Series } from './puzzles.ts';
import { findScenario, type Plight } from './scenarios.ts';

function scenarios(game: Game, plights: readonly Plight[]): Series {
  return { names: plights.map(({ name }) => name), find: () => plights.map((plight) => findScenario(game, plight)) };
}

const SERIES: Readonly<Record<string, Series>> = {
  ...PUZZLES,
  apocalypse: scenarios(APOCALYPSE, WAR_PLIGHTS),
  'sword-and-planet': scenarios(SWORD_AND_PLANET, SWORD_PLIGHTS),
};

for (const { referee } of gamesMeant(process.argv[2])) {
  const { names, find } = SERIES[referee.id];
  const written = (actions: readonly number[]): string =>
    actions.map((action) => actionText(referee, action)).join('; ');
  const sections = find().map((found, i) => {
    const { story, seat, target, seed, rivals, options, opening, solution, fails, isProvedBest } = found;
    const grading = `${fails === undefined ? '' : ` fails=${fails}`}${isProvedBest ? ' best' : ''}`;
    const extras = fails === undefined ? [] : [found.ahead?.join(', ') || '-', ...(found.otherWins ?? []).map(written)];
    const terms = `seat=${seat} target=${target} seed=${seed} rivals=${rivals}${grading}`;
    if ('theme' in found) console.log(`${names[i]}: ${found.theme}, ${terms}`);
    return [`[${names[i]}]`, story, terms, options, written(opening), written(solution), ...extras].join('\n');
  });
  const file = `assets/${referee.id}/challenges.txt`;
  writeFileSync(
    file,
    `// Written by \`make challenges\`. Saves know these by their order.\n${sections.join('\n\n')}\n`,
  );
  console.log(`Wrote ${file}`);
}
