// Six Sided Stout under examination.
import { SIX_SIDED_STOUT } from '../../src/core/games/six-sided-stout/index.ts';
import { RULES } from '../../src/core/games/six-sided-stout/rules/index.ts';
import { contestOf, Errand, Help, TURNS } from '../../src/core/games/six-sided-stout/rules/state.ts';
import { Act, errandOf, helpOf, isErrand } from '../../src/core/games/six-sided-stout/rules/verbs.ts';
import { heldPosition } from '../../src/core/kit/game.ts';
import { Level } from '../../src/core/search/task.ts';
import type { Player } from '../../src/platform/node/simulation.ts';
import { nativePlayer } from '../../training/players.ts';
import { examine } from './examination.ts';
import { bestOf, copycat, legalIn, withHabit } from '../../training/habits.ts';

const brewery = heldPosition(RULES);
const round = (): number => brewery.round;

/** It shops by a list, or by one for each favourite, whatever the dice: Malt, Hops, Yeast, and roasts of Pale and Caramel. It puts each piece as a CPU does. */
function shopper(...lists: string[]): Player {
  const list = (): string => lists[contestOf(brewery).favourite] ?? lists[0];
  const rate = (action: number): number =>
    Number(errandOf(action) === 'MHYPC'.indexOf(list()[brewery.round])) * 10 +
    [Help.None, Help.Wild, Help.Expert].indexOf(helpOf(action));
  return withHabit(SIX_SIDED_STOUT, (usual, seed, count) =>
    isErrand(usual) ? bestOf(legalIn(SIX_SIDED_STOUT), rate, seed, count) : undefined,
  );
}

const hoarder = withHabit(SIX_SIDED_STOUT, () =>
  brewery.round < TURNS - 1 ? legalIn(SIX_SIDED_STOUT).find(Act.end.is) : undefined,
);

export const examineStout = (): void =>
  examine({
    game: SIX_SIDED_STOUT,
    rules: RULES,
    gifts: {
      points: [
        [15, 1],
        [45, 3],
      ],
    },
    round,
    questions: { 'which errand': (action) => (isErrand(action) ? Errand[errandOf(action)] : undefined) },
    plans: {
      copycat: copycat(SIX_SIDED_STOUT, round),
      'keep all malt for the last turn': hoarder,
      'the chocolate list': shopper('MPMPCHHPYC'),
      'the hops list': shopper('MYHMHMMHPH'),
      'the yeast list': shopper('MPCMYHPYCY'),
      'a list for each favourite': shopper('MPYHMPCMPC', 'MHYHMHMHYH', 'MYPHYMPYHC'),
      'the tasting list': shopper('YMHPCMYPCM'),
    },
    rivals: {
      'copycat, as master': copycat(SIX_SIDED_STOUT, round, Level.Master),
      rollouts: nativePlayer(SIX_SIDED_STOUT, Level.Hard),
    },
  });
