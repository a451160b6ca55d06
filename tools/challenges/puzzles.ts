// What is looked for in each of the four small games, and what the puzzles are called.
import { CPU as VACUUM_CPU } from '../../src/core/games/horror-vacui/cpu/index.ts';
import { HORROR_VACUI } from '../../src/core/games/horror-vacui/index.ts';
import {
  Act as Vacuum,
  Card,
  ownedBy,
  RULES as VACUUM,
  type State as VacuumState,
} from '../../src/core/games/horror-vacui/rules.ts';
import { CARD_NAMES } from '../../src/core/games/horror-vacui/view/cards.ts';
import { CPU as PARK_CPU } from '../../src/core/games/shake-park/cpu/index.ts';
import { SHAKE_PARK } from '../../src/core/games/shake-park/index.ts';
import { RULES as PARK } from '../../src/core/games/shake-park/rules/index.ts';
import { Act as Park } from '../../src/core/games/shake-park/rules/verbs.ts';
import { CPU as STOUT_CPU } from '../../src/core/games/six-sided-stout/cpu/index.ts';
import { SIX_SIDED_STOUT } from '../../src/core/games/six-sided-stout/index.ts';
import { RULES as STOUT } from '../../src/core/games/six-sided-stout/rules/index.ts';
import { CPU as STORM_CPU } from '../../src/core/games/storm-clouds/cpu/index.ts';
import { STORM_CLOUDS } from '../../src/core/games/storm-clouds/index.ts';
import { sizeOf } from '../../src/core/games/storm-clouds/rules/hex-sets.ts';
import { RULES as STORM } from '../../src/core/games/storm-clouds/rules/index.ts';
import type { State as StormState } from '../../src/core/games/storm-clouds/rules/state.ts';
import { Act as Storm } from '../../src/core/games/storm-clouds/rules/verbs.ts';
import { countCaptured, countLost, isJump } from '../../src/core/games/storm-clouds/view/losses.ts';
import { countBits } from '../../src/core/machine/numbers.ts';
import { reseed } from '../../src/core/machine/random.ts';
import { range } from '../../src/core/machine/sections.ts';
import { actionText } from '../../src/core/rules/reading.ts';
import { CHOICES, randomAction, type Rulebook } from '../../src/core/rules/rules.ts';
import { findDuels } from './duels.ts';
import { Fixed, type Found } from './found.ts';
import { findSolos } from './solos.ts';

export interface Series {
  readonly names: readonly string[];
  readonly find: () => Found[];
}

const listed = (names: string): string[] => names.split(', ');
const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;
const argumentsOf = (rules: Rulebook, action: number): string[] => actionText(rules, action).split(' ').slice(1);

function drawsFrom(chances: number, count: number, seed: number): string[] {
  const state = VACUUM.create();
  const dice = { counter: 0 };
  VACUUM.start(state, new Int32Array(CHOICES));
  return range(count).map((i) => {
    reseed(dice, seed, chances + i);
    return CARD_NAMES[Vacuum.draw.card(randomAction(VACUUM, state, dice))];
  });
}

function vacuumTheme(state: VacuumState, after: VacuumState, action: number): string {
  const own = ownedBy(state, state.turn);
  if (Vacuum.sacrifice.is(action)) return 'a sacrifice';
  if (state.hand === Card.Normal) return 'a quiet card';
  if ((after.empty & ~state.empty) !== 0) return 'a removal';
  if ((own & state.normal & ~after.normal) !== 0) return 'spoiling your own';
  return (own & ~state.normal & after.normal) !== 0 ? 'mending your own' : 'an attack';
}

function stormTheme(state: StormState, _after: StormState, action: number): string {
  if (countLost(state, action) > 0) return 'giving up a cloud';
  if (countCaptured(state, action) > 0) return 'a capture';
  return Storm.place.is(action) ? 'a new cloud' : isJump(state, action) ? 'a jump' : 'a step';
}

export const PUZZLES: Readonly<Record<string, Series>> = {
  'horror-vacui': {
    names: listed(
      'First frost, Warm hands, A small gap, Lukewarm, Draught, Thin ice, Embers, Dew point, Cold comfort, Slow thaw, Heat haze, Black ice, Flash point, Hoar frost, Fever, Permafrost, White heat, Triple point, Absolute zero, The void',
    ),
    find: () =>
      findDuels({
        game: HORROR_VACUI,
        fixed: new Fixed(VACUUM, VACUUM_CPU),
        options: 'size=4',
        answers: 1,
        isSmall: ({ empty }) => countBits(empty) <= 5,
        story: (moves) =>
          `One move wins for certain, within ${counted(moves, 'card')} of yours. You are shown every draw that matters, your rival's first.`,
        ahead: drawsFrom,
        themeOf: vacuumTheme,
      }),
  },
  'storm-clouds': {
    names: listed(
      'Light air, Drizzle, A fresh breeze, Sun shower, Sea fret, Squall line, Cold front, Anvil, Crosswind, Hailstones, Occlusion, Downburst, Near gale, Sheet lightning, Wall cloud, Waterspout, Supercell, Whiteout, Hurricane, The eye',
    ),
    find: () =>
      findDuels({
        game: STORM_CLOUDS,
        fixed: new Fixed(STORM, STORM_CPU),
        options: 'edition=revised revision=2',
        answers: 3,
        isSmall: ({ sky }) => sizeOf(sky) <= 7,
        ahead: () => [],
        themeOf: stormTheme,
        story: (moves) =>
          `The sky is closing in, and a hex that a cloud leaves is spent. Few moves win, and the best does so for certain within ${counted(moves, 'turn')} of yours.`,
      }),
  },
  'shake-park': {
    names: listed(
      'Opening day, Small change, Candy floss, The long queue, Coconut shy, Dodgems, Helter-skelter, Rain check, Hall of mirrors, Ghost train, Swing boats, Season ticket, Log flume, Waltzer, Tunnel of love, Big dipper, Wall of death, Loop the loop, Fireworks, Closing night',
    ),
    find: () =>
      findSolos({
        game: SHAKE_PARK,
        fixed: new Fixed(PARK, PARK_CPU),
        options: 'edition=revised revision=2',
        lengths: [2, 3, 3, 4, 5, 6, 7, 8, 10, 12],
        story: (hasChance) =>
          hasChance
            ? 'You are shown the shakes to come, as wood-metal-money.'
            : 'This is the last turn. Make the most of your stock.',
        sayChance: (shake) => argumentsOf(PARK, shake).join('-'),
        themeOf: (action) => (Park.road.is(action) ? 'road' : actionText(PARK, action).replace(/ [a-c]\d$/, '')),
      }),
  },
  'six-sided-stout': {
    names: listed(
      'Half a pint, Small beer, A good head, Dregs, Mild, Bitter end, Mash tun, Second runnings, Dry hopped, Porter, Oatmeal, Cask strength, Milk stout, Double, Nightcap, Foreign extra, Barrel aged, Lock-in, Imperial, Best in show',
    ),
    find: () =>
      findSolos({
        game: SIX_SIDED_STOUT,
        fixed: new Fixed(STOUT, STOUT_CPU),
        options: 'edition=revised revision=2',
        lengths: [2, 3, 3, 4, 5, 6, 7, 8, 10, 12],
        story: (hasChance) =>
          hasChance
            ? 'You are shown the rolls to come. The third die counts only for an expert.'
            : 'This is the last turn, and the judges are at the door. What goes where?',
        sayChance: (roll) => argumentsOf(STOUT, roll).join('-'),
        themeOf: (action) => actionText(STOUT, action).split(' ').slice(0, 2).join(' '),
      }),
  },
};
