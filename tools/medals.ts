// Writes the revised games' tables behind medals and percentiles: the scores of each CPU level, playing alone.
import { writeFileSync } from 'node:fs';
import { SHAKE_PARK } from '../src/core/games/shake-park/index.ts';
import { RULES } from '../src/core/games/shake-park/rules/index.ts';
import { findBestPossible, shareOfBest } from '../src/core/games/shake-park/view/hindsight.ts';
import { SIX_SIDED_STOUT } from '../src/core/games/six-sided-stout/index.ts';
import { heldPosition, type Game } from '../src/core/kit/game.ts';
import { readChoices } from '../src/core/rules/reading.ts';
import { cpuPlayer, LEVELS, simulate } from '../src/platform/node/simulation.ts';

const GAMES_EACH = 400;
const SEED = 2006;

/** The revised Shake Park judges a score by what the deal allowed. */
function markOf(game: Game): number {
  if (game !== SHAKE_PARK) return game.referee.score(0);
  findBestPossible(heldPosition(RULES));
  return shareOfBest();
}

function section(game: Game, options: string): string[] {
  const levels = ['easy', 'normal', 'hard'].map((name) => {
    const counts: number[] = [];
    simulate(
      game,
      readChoices(game.referee, options.split(' ')),
      [cpuPlayer(game, LEVELS[name])],
      GAMES_EACH,
      SEED,
      () => {
        const mark = markOf(game);
        counts[mark] = (counts[mark] ?? 0) + 1;
      },
    );
    return [name, ...counts.flatMap((count, score) => `${score}:${count}`)].join(' ');
  });
  return [`[${options}]`, ...levels];
}

function write(game: Game, ...sections: string[]): void {
  const file = `assets/${game.referee.id}/revised-medals.txt`;
  const heading = `// Written by \`make medals\`: score:games, for ${GAMES_EACH} games at each level.`;
  writeFileSync(file, `${[heading, ...sections.flatMap((options) => section(game, options))].join('\n')}\n`);
  console.log(`Wrote ${file}`);
}

// An argument picks one game.
const isWanted = ({ referee }: Game): boolean => (process.argv[2] ?? referee.id) === referee.id;
if (isWanted(SHAKE_PARK)) write(SHAKE_PARK, 'variant=plain edition=revised', 'variant=tight edition=revised');
if (isWanted(SIX_SIDED_STOUT)) write(SIX_SIDED_STOUT, 'edition=revised');
