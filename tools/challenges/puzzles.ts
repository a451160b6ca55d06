// What is looked for in each of the four small games, and what the puzzles are called.
import { CPU as VACUUM_CPU } from '../../src/core/games/horror-vacui/cpu/index.ts';
import { HORROR_VACUI } from '../../src/core/games/horror-vacui/index.ts';
import { Act as Vacuum, RULES as VACUUM } from '../../src/core/games/horror-vacui/rules.ts';
import { CARD_NAMES } from '../../src/core/games/horror-vacui/view/cards.ts';
import { CPU as PARK_CPU } from '../../src/core/games/shake-park/cpu/index.ts';
import { SHAKE_PARK } from '../../src/core/games/shake-park/index.ts';
import { RULES as PARK } from '../../src/core/games/shake-park/rules/index.ts';
import { CPU as STOUT_CPU } from '../../src/core/games/six-sided-stout/cpu/index.ts';
import { SIX_SIDED_STOUT } from '../../src/core/games/six-sided-stout/index.ts';
import { RULES as STOUT } from '../../src/core/games/six-sided-stout/rules/index.ts';
import { CPU as STORM_CPU } from '../../src/core/games/storm-clouds/cpu/index.ts';
import { STORM_CLOUDS } from '../../src/core/games/storm-clouds/index.ts';
import { sizeOf } from '../../src/core/games/storm-clouds/rules/hex-sets.ts';
import { RULES as STORM } from '../../src/core/games/storm-clouds/rules/index.ts';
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
const numbersOf = (rules: Rulebook, actions: readonly number[]): string =>
  actions.map((action) => actionText(rules, action).split(' ').slice(1).join('-')).join(', ');

function drawsFrom(chances: number, count: number, seed: number): string {
  const state = VACUUM.create();
  const dice = { counter: 0 };
  VACUUM.start(state, new Int32Array(CHOICES));
  return range(count)
    .map((i) => {
      reseed(dice, seed, chances + i);
      return CARD_NAMES[Vacuum.draw.card(randomAction(VACUUM, state, dice))];
    })
    .join(', ');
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
        lengths: [1, 1, 2, 1, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 4, 4, 4, 4],
        candidates: 4,
        answers: 1,
        isSmall: ({ empty }) => countBits(empty) <= 5,
        story: ({ chances }, moves, seed) =>
          `One move wins for certain, within ${counted(moves, 'card')} of yours. The draws to come, your rival's first: ${drawsFrom(chances, moves * 2, seed)}.`,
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
        lengths: [1, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4],
        candidates: 1,
        answers: 3,
        isSmall: ({ sky }) => sizeOf(sky) <= 7,
        story: (_, moves) =>
          `The sky is closing in, and a hex that a stone leaves is spent. Few moves win, and the best does so for certain within ${counted(moves, 'turn')} of yours.`,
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
        lengths: [2, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 10, 11, 12, 14, 16, 18, 20],
        story: (shakes) =>
          shakes.length === 0
            ? 'This is the last turn. Make the most of your stock.'
            : `You know the ${shakes.length === 1 ? 'last shake' : 'shakes to come'}, as wood-metal-money: ${numbersOf(PARK, shakes)}.`,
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
        lengths: [2, 3, 4, 4, 5, 5, 6, 6, 7, 8, 8, 9, 10, 11, 12, 14, 16, 18, 20, 22],
        story: (rolls) =>
          rolls.length === 0
            ? 'This is the last turn, and the judges are at the door. What goes where?'
            : `You know the ${rolls.length === 1 ? 'last roll' : 'rolls to come'}: ${numbersOf(STOUT, rolls)}. The third die counts only for an expert.`,
      }),
  },
};
