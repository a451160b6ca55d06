// Simple plans that a person might settle on. In a revised game none should beat the hard CPU, or come near the master.
import { APOCALYPSE } from '../src/core/games/apocalypse/index.ts';
import { RULES as WAR_RULES } from '../src/core/games/apocalypse/rules/index.ts';
import { Phase as WarPhase } from '../src/core/games/apocalypse/rules/state.ts';
import { Act as War } from '../src/core/games/apocalypse/rules/verbs.ts';
import { distance, ZONES } from '../src/core/games/apocalypse/rules/world.ts';
import { SHAKE_PARK } from '../src/core/games/shake-park/index.ts';
import { RULES as PARK_RULES } from '../src/core/games/shake-park/rules/index.ts';
import { TURNS as PARK_TURNS, Site } from '../src/core/games/shake-park/rules/state.ts';
import { Act as Park } from '../src/core/games/shake-park/rules/verbs.ts';
import { rateRevised, surveyRevised } from '../src/core/games/six-sided-stout/cpu/revised.ts';
import { SIX_SIDED_STOUT } from '../src/core/games/six-sided-stout/index.ts';
import { RULES as STOUT_RULES } from '../src/core/games/six-sided-stout/rules/index.ts';
import { Errand, Help } from '../src/core/games/six-sided-stout/rules/state.ts';
import { Act as Brew, errandOf, helpOf, isErrand } from '../src/core/games/six-sided-stout/rules/verbs.ts';
import { STORM_CLOUDS } from '../src/core/games/storm-clouds/index.ts';
import { RULES as STORM_RULES } from '../src/core/games/storm-clouds/rules/index.ts';
import { boardOf } from '../src/core/games/storm-clouds/rules/state.ts';
import { destinationOf, Act as Storm } from '../src/core/games/storm-clouds/rules/verbs.ts';
import { SWORD_AND_PLANET } from '../src/core/games/sword-and-planet/index.ts';
import { RULES as SWORD_RULES } from '../src/core/games/sword-and-planet/rules/index.ts';
import { Act as Sword } from '../src/core/games/sword-and-planet/rules/verbs.ts';
import { GUARDIAN } from '../src/core/games/sword-and-planet/rules/world.ts';
import { type Game, heldPosition } from '../src/core/kit/game.ts';
import { NONE } from '../src/core/machine/numbers.ts';
import { scramble } from '../src/core/machine/random.ts';
import { range } from '../src/core/machine/sections.ts';
import { MAX_ACTIONS } from '../src/core/rules/rules.ts';
import { Level } from '../src/core/search/task.ts';
import type { Player } from '../src/platform/node/simulation.ts';
import { nativePlayer } from '../training/players.ts';

export type Gallery = Record<string, Player>;

const offered = new Int32Array(MAX_ACTIONS);
const legal = ({ referee }: Game): number[] => [...offered.subarray(0, referee.list(offered, 0))];

/** The best-rated action, chosen evenly among equals. */
function bestOf(actions: number[], rate: (action: number) => number, seed: number, count: number): number {
  const values = actions.map(rate);
  const best = actions.filter((_, i) => values[i] === Math.max(...values));
  return best[(scramble(seed ^ scramble(count)) >>> 0) % best.length];
}

/** Plays as a CPU does, except where `habit` gives an action instead. It is told what the CPU would do. */
function withHabit(
  game: Game,
  habit: (usual: number, seed: number, count: number) => number | undefined,
  level = Level.Hard,
): Player {
  const cpu = nativePlayer(game, level);
  return (seed, count, past) => {
    const usual = cpu(seed, count, past);
    return habit(usual, seed, count) ?? usual;
  };
}

const storm = heldPosition(STORM_RULES);
const fromMiddle = (action: number): number =>
  Math.abs(boardOf(storm).across[destinationOf(action)]) + Math.abs(boardOf(storm).down[destinationOf(action)]) * 2;

/** For its first turns it keeps to a habit, and then it plays as hard does. */
function stormOpening(turns: number, rate: (action: number) => number): Player {
  const hard = nativePlayer(STORM_CLOUDS, Level.Hard);
  return (seed, count, past) =>
    count < turns * 2 ? bestOf(legal(STORM_CLOUDS), rate, seed, count) : hard(seed, count, past);
}

export const STORM_PLANS: Gallery = {
  'rush the middle': stormOpening(4, (action) => -fromMiddle(action)),
  'turtle on the rim': stormOpening(4, fromMiddle),
  'place everything first': stormOpening(6, (action) => Number(Storm.place.is(action)) * 100 - fromMiddle(action)),
  'hoard the pool': stormOpening(6, (action) => Number(Storm.move.is(action)) * 100 - fromMiddle(action)),
};

const park = heldPosition(PARK_RULES);

function onlySize(size: Site): Player {
  const isOther = (action: number): boolean => Park.build.is(action) && Park.build.size(action) !== size;
  return withHabit(SHAKE_PARK, (usual) => {
    if (!isOther(usual) || park.round === PARK_TURNS - 1) return undefined;
    const wanted = Park.build.of(size, Park.build.site(usual));
    return legal(SHAKE_PARK).includes(wanted) ? wanted : Park.end.of();
  });
}

export const PARK_PLANS: Gallery = {
  'wait for the last turn': withHabit(SHAKE_PARK, () => (park.round < PARK_TURNS - 1 ? Park.end.of() : undefined)),
  'wait for the last four': withHabit(SHAKE_PARK, () => (park.round < PARK_TURNS - 4 ? Park.end.of() : undefined)),
  'rush stalls': onlySize(Site.Minor),
  'only wheels': onlySize(Site.Major),
};

const brewery = heldPosition(STOUT_RULES);

/** It shops by a recipe, or by a list whatever the dice and the deal. It puts each piece where that suits the deal. */
export function brewer(lead: Errand, list?: string): Player {
  const rate = (action: number): number =>
    list && isErrand(action)
      ? Number(errandOf(action) === 'MHYPC'.indexOf(list[brewery.round])) * 10 +
        [Help.None, Help.Wild, Help.Expert].indexOf(helpOf(action))
      : rateRevised(brewery, action, lead);
  return (seed, count) => {
    surveyRevised(brewery);
    const actions = legal(SIX_SIDED_STOUT);
    return actions.every(Brew.end.is) ? actions[0] : bestOf(actions, rate, seed, count);
  };
}

/** Malt, Hops, Yeast, and roasts of Pale and Caramel. Each list is the best that a climb from its lead found. */
export const STOUT_PLANS: Gallery = {
  'the chocolate list': brewer(Errand.Malt, 'MPMPCHHPYC'),
  'the hops list': brewer(Errand.Hops, 'MYHMHMMHPH'),
  'the yeast list': brewer(Errand.Yeast, 'MPCMYHPYCY'),
};

const war = heldPosition(WAR_RULES);
const nearest = (zone: number, isOwner: (owner: number) => boolean): number =>
  Math.min(
    9,
    ...range(ZONES).flatMap((other) =>
      war.harvesters[other] !== NONE && isOwner(war.harvesters[other]) ? distance(zone, other) : [],
    ),
  );
const toRival = (action: number): number => nearest(War.harvester.zone(action), (owner) => owner !== war.turn);
const toOwn = (action: number): number => nearest(War.harvester.zone(action), (owner) => owner === war.turn);

function warOpening(rate: (action: number) => number, level = Level.Hard): Player {
  const places = (): boolean => war.phase === WarPhase.FirstHarvesters || war.phase === WarPhase.FirstPortal;
  return withHabit(
    APOCALYPSE,
    (_, seed, count) => (places() ? bestOf(legal(APOCALYPSE), rate, seed, count) : undefined),
    level,
  );
}

const nextDoor = (action: number): number => -toRival(action) * 10 - toOwn(action);

export const WAR_OPENINGS: Gallery = {
  'next door': warOpening(nextDoor),
  'far away': warOpening((action) => toRival(action) - toOwn(action) * 2),
  scattered: warOpening((action) => Math.min(toOwn(action), 3) + Math.min(toRival(action), 3)),
};

export const WAR_PLANS: Gallery = {
  'rush next door, as easy': warOpening(nextDoor, Level.Easy),
  'turtle for ten rounds': withHabit(APOCALYPSE, () =>
    war.phase === WarPhase.Move && war.round < 10 ? War.end.of() : undefined,
  ),
  'hoard for five rounds': withHabit(APOCALYPSE, () =>
    war.phase === WarPhase.Build && war.round < 5 ? War.end.of() : undefined,
  ),
};

const ishmar = heldPosition(SWORD_RULES);

function taking(cards: number): Player {
  return withHabit(SWORD_AND_PLANET, (usual, seed, count) =>
    Sword.take.is(usual)
      ? bestOf(legal(SWORD_AND_PLANET), (action) => -Math.abs(Sword.take.count(action) - cards), seed, count)
      : undefined,
  );
}

export const SWORD_PLANS: Gallery = {
  ...Object.fromEntries(range(6).map((cards) => [`always take ${cards}`, taking(cards)])),
  'turtle for four turns': withHabit(SWORD_AND_PLANET, (usual) =>
    Sword.attack.is(usual) && ishmar.round < 4 && Sword.attack.target(usual) !== GUARDIAN ? Sword.halt.of() : undefined,
  ),
};
