// Writes the revised games' tables behind medals and percentiles: the scores of each CPU level, playing alone.
import { findBestPossible } from '../src/core/games/shake-park/hindsight.ts';
import { SHAKE_PARK } from '../src/core/games/shake-park/index.ts';
import { RULES } from '../src/core/games/shake-park/rules/index.ts';
import { SIX_SIDED_STOUT } from '../src/core/games/six-sided-stout/index.ts';
import { type Game, heldPosition } from '../src/core/kit/game.ts';
import { readChoices } from '../src/core/rules/reading.ts';
import { LEVELS, simulate } from '../src/platform/node/simulation.ts';
import { variantsOf } from '../training/matches.ts';
import { writeTable } from '../training/tables.ts';
import { REVISED } from '../src/core/rules/rules.ts';
import { termsOf } from '../src/core/games/shake-park/rules/state.ts';
import { nativePlayer } from '../training/players.ts';
import { gamesMeant } from './games-meant.ts';

const GAMES_EACH = 400;
const SEED = 2006;

/** Shake Park may judge a score by what the deal allowed. Every level has the same deals, so `bests` keeps those. */
function markOf(game: Game, bests: number[], index: number): number {
  const score = game.referee.score(0);
  if (game !== SHAKE_PARK || !termsOf(heldPosition(RULES)).isMedalForShare) return score;
  bests[index] ??= findBestPossible(heldPosition(RULES));
  return Math.trunc((100 * score) / Math.max(bests[index], score));
}

function section(game: Game, options: string): string {
  const bests: number[] = [];
  const levels = ['easy', 'normal', 'hard', 'master'].map((name) => {
    const counts: number[] = [];
    simulate(
      game,
      readChoices(game.referee, options.split(' ')),
      [nativePlayer(game, LEVELS[name])],
      GAMES_EACH,
      SEED,
      (index) => {
        const mark = markOf(game, bests, index);
        counts[mark] = (counts[mark] ?? 0) + 1;
      },
    );
    return [name, ...counts.flatMap((count, score) => `${score}:${count}`)].join(' ');
  });
  return levels.join('\n');
}

for (const game of gamesMeant(process.argv[2], [SHAKE_PARK, SIX_SIDED_STOUT])) {
  const revisions = variantsOf(game).slice(REVISED);
  const tables = revisions.flatMap((rules) =>
    game === SHAKE_PARK ? [`variant=plain ${rules}`, `variant=tight ${rules}`] : rules,
  );
  const heading = `Written by \`make medals\`: score:games, for ${GAMES_EACH} games at each level.`;
  writeTable(game, 'revised-medals.txt', heading, (options) => section(game, options), tables);
}
