// Sword and Planet under examination.
import { SWORD_AND_PLANET } from '../../src/core/games/sword-and-planet/index.ts';
import { RULES } from '../../src/core/games/sword-and-planet/rules/index.ts';
import { countCities, isFlood, Phase, Stance } from '../../src/core/games/sword-and-planet/rules/state.ts';
import { Act } from '../../src/core/games/sword-and-planet/rules/verbs.ts';
import { GUARDIAN } from '../../src/core/games/sword-and-planet/rules/world.ts';
import { range } from '../../src/core/machine/sections.ts';
import { GIFT } from '../../training/gifts.ts';
import { heldPosition } from '../../src/core/kit/game.ts';
import { Level } from '../../src/core/search/task.ts';
import type { Player } from '../../src/platform/node/simulation.ts';
import { nativePlayer } from '../../training/players.ts';
import { examine } from './examination.ts';
import { bestOf, legalIn, withHabit } from '../../training/habits.ts';
import { landGrab } from './land-grab.ts';

const ishmar = heldPosition(RULES);

function taking(cards: number, level = Level.Hard): Player {
  const rate = (action: number): number => -Math.abs(Act.take.count(action) - cards);
  return withHabit(
    SWORD_AND_PLANET,
    (usual, seed, count) => (Act.take.is(usual) ? bestOf(legalIn(SWORD_AND_PLANET), rate, seed, count) : undefined),
    level,
  );
}

/** Counts that are next to each other are nearly one answer, so they go in pairs. */
function drawn(action: number): string | undefined {
  const least = Act.take.count(action) & ~1;
  return Act.take.is(action) && !isFlood(ishmar) ? `${least} or ${least + 1}` : undefined;
}

export const examineSwordAndPlanet = (): void =>
  examine({
    game: SWORD_AND_PLANET,
    rules: RULES,
    gifts: {
      glory: [
        [8, GIFT + 8],
        [24, GIFT + 24],
      ],
      gold: [
        [6, 1],
        [20, 3],
      ],
    },
    round: () => ishmar.round,
    isStuck: (seat) => ishmar.phase > Phase.Generals && countCities(ishmar, seat) === 0,
    footprint: (seat) =>
      [countCities(ishmar, seat), ...ishmar.posts.filter((_, who) => ishmar.masters[who] === seat)].join(),
    questions: {
      'resource cards, outside floods': drawn,
      'which stance': (action) => (Act.attack.is(action) ? Stance[Act.attack.stance(action)] : undefined),
      'whether to contest': (action) => (ishmar.phase === Phase.Contest ? `${Act.contest.is(action)}` : undefined),
    },
    plans: {
      ...Object.fromEntries(range(8).map((cards) => [`always take ${cards}`, taking(cards)])),
      'land grab': landGrab,
      'turtle for two turns': withHabit(SWORD_AND_PLANET, (usual) =>
        Act.attack.is(usual) && ishmar.round < 2 && Act.attack.target(usual) !== GUARDIAN ? Act.halt.of() : undefined,
      ),
    },
    rivals: {
      'always take 3, as master': taking(3, Level.Master),
      'always take 5, as master': taking(5, Level.Master),
      'land grab': landGrab,
      'a search of one action': nativePlayer(SWORD_AND_PLANET, Level.Master, 0),
    },
  });
