// Shake Park under examination.
import { SHAKE_PARK } from '../../src/core/games/shake-park/index.ts';
import { RULES } from '../../src/core/games/shake-park/rules/index.ts';
import {
  ATTRACTIONS,
  busyCrowd,
  Resource,
  ROAD_METAL,
  ROAD_WOOD,
  Site,
  SITES,
  TRADE_PRICE,
  TURNS,
} from '../../src/core/games/shake-park/rules/state.ts';
import { Act, RESOURCE_NAMES, SIZE_NAMES } from '../../src/core/games/shake-park/rules/verbs.ts';
import { heldPosition } from '../../src/core/kit/game.ts';
import { hasBit } from '../../src/core/machine/numbers.ts';
import { range } from '../../src/core/machine/sections.ts';
import { Level } from '../../src/core/search/task.ts';
import type { Player } from '../../src/platform/node/simulation.ts';
import { nativePlayer } from '../../training/players.ts';
import { examine } from './examination.ts';
import { bestOf, copycat, legalIn, withHabit } from '../../training/habits.ts';

const park = heldPosition(RULES);
const round = (): number => park.round;
const ifLegal = (action: number): number | undefined => (legalIn(SHAKE_PARK).includes(action) ? action : undefined);

function onlySize(size: Site, level: Level): Player {
  return withHabit(
    SHAKE_PARK,
    (usual) => {
      if (!Act.build.is(usual) || Act.build.size(usual) === size || park.round === TURNS - 1) return undefined;
      return ifLegal(Act.build.of(size, Act.build.site(usual))) ?? Act.end.of();
    },
    level,
  );
}

const waiting = (turns: number): Player =>
  withHabit(SHAKE_PARK, () => (park.round < TURNS - turns ? ifLegal(Act.end.of()) : undefined));
const nudging = (resource: Resource): Player => withHabit(SHAKE_PARK, () => ifLegal(Act.nudge.of(resource)));

/** Opens on the best chit that it can reach as soon as it can pay, and nudges its busiest row. No CPU helps it. */
function builder(sizeFor: (chit: number) => Site): Player {
  return (seed, count) => {
    const { stock, sites, chits, network } = park.parks[park.turn];
    const legal = legalIn(SHAKE_PARK);
    const best = (actions: number[], rate: (action: number) => number): number => bestOf(actions, rate, seed, count);
    if (legal.some(Act.nudge.is))
      return best(
        legal,
        (action) => busyCrowd(park, park.turn, Act.nudge.resource(action)) * 9 - Act.nudge.resource(action),
      );
    const [open] = range(SITES)
      .filter((site) => sites[site] === Site.Open && (network === 0 || hasBit(network, site)))
      .sort((one, other) => chits[other] - chits[one]);
    const size = sizeFor(chits[open]);
    const price = open === undefined ? [ROAD_WOOD, ROAD_METAL] : [ATTRACTIONS[size].wood, ATTRACTIONS[size].metal];
    const short = price.map((amount, resource) => Math.max(amount - stock[resource], 0));
    if ((short[0] + short[1]) * TRADE_PRICE > stock[Resource.Money]) {
      const last = legal.filter((action) => Act.build.is(action) && park.round === TURNS - 1);
      return last.length > 0 ? best(last, Act.build.size) : Act.end.of();
    }
    if (short[0] + short[1] > 0) return Act.buy.of(short[0] > 0 ? Resource.Wood : Resource.Metal);
    if (open !== undefined) return ifLegal(Act.build.of(size, open)) ?? Act.end.of();
    const roads = legal.filter((action) => Act.road.is(action) && park.round < TURNS - 2);
    return roads.length > 0 ? best(roads, (action) => chits[Act.road.to(action)]) : Act.end.of();
  };
}

const stallsFirst = builder((chit) => (chit === 1 || park.round + chit < 8 ? Site.Minor : Site.Major));

export const examineShakePark = (): void =>
  examine({
    game: SHAKE_PARK,
    rules: RULES,
    gifts: {
      customers: [
        [2, 1],
        [7, 3],
      ],
    },
    round,
    questions: {
      'which button': (action) => (Act.nudge.is(action) ? RESOURCE_NAMES[Act.nudge.resource(action)] : undefined),
      'which size': (action) => (Act.build.is(action) ? SIZE_NAMES[Act.build.size(action)] : undefined),
    },
    plans: {
      copycat: copycat(SHAKE_PARK, round),
      'wait for the last turn': waiting(1),
      'wait for the last four': waiting(4),
      'only stalls': builder(() => Site.Minor),
      'only rides': builder(() => Site.Medium),
      'only wheels': builder(() => Site.Major),
      'stalls early, wheels late': stallsFirst,
      ...Object.fromEntries(RESOURCE_NAMES.map((name, resource) => [`always nudge ${name}`, nudging(resource)])),
    },
    rivals: {
      'copycat, as master': copycat(SHAKE_PARK, round, Level.Master),
      'only stalls, as master': onlySize(Site.Minor, Level.Master),
      'stalls early, wheels late': stallsFirst,
      'the planner': nativePlayer(SHAKE_PARK, Level.Hard),
    },
  });
