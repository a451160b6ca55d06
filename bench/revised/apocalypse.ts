// Apocalypse under examination.
import { attackOdds } from '../../src/core/games/apocalypse/cpu/odds.ts';
import { APOCALYPSE } from '../../src/core/games/apocalypse/index.ts';
import { preyOfTroops } from '../../src/core/games/apocalypse/rules/combat.ts';
import { BUILDING_PRICE, SUMMONED_TROOPS } from '../../src/core/games/apocalypse/rules/economy.ts';
import { buildingsOf, RULES } from '../../src/core/games/apocalypse/rules/index.ts';
import {
  countOwned,
  enemyIn,
  isEnemy,
  isSettingUp,
  isShrine,
  Phase,
  termsOf,
  troopsOf,
} from '../../src/core/games/apocalypse/rules/state.ts';
import { Act, zoneOf } from '../../src/core/games/apocalypse/rules/verbs.ts';
import { distance, NEIGHBOURS, ZONES } from '../../src/core/games/apocalypse/rules/world.ts';
import { hasBit, NONE } from '../../src/core/machine/numbers.ts';
import { range } from '../../src/core/machine/sections.ts';
import { GIFT } from '../../training/gifts.ts';
import { heldPosition } from '../../src/core/kit/game.ts';
import { Level } from '../../src/core/search/task.ts';
import type { Player } from '../../src/platform/node/simulation.ts';
import { nativePlayer } from '../../training/players.ts';
import { examine } from './examination.ts';
import { bestOf, legalIn, withHabit } from '../../training/habits.ts';

const war = heldPosition(RULES);
const nearest = (zone: number, isOwner: (owner: number) => boolean): number =>
  Math.min(
    9,
    ...range(ZONES).flatMap((other) =>
      war.harvesters[other] !== NONE && isOwner(war.harvesters[other]) ? distance(zone, other) : [],
    ),
  );
const nearestRival = (zone: number): number => nearest(zone, (owner) => owner !== war.turn);
const toRival = (action: number): number => nearestRival(Act.harvester.zone(action));
const toOwn = (action: number): number => nearest(Act.harvester.zone(action), (owner) => owner === war.turn);

function opening(rate: (action: number) => number, level = Level.Hard): Player {
  const places = (): boolean => war.phase === Phase.FirstHarvesters || war.phase === Phase.FirstPortal;
  return withHabit(
    APOCALYPSE,
    (_, seed, count) => (places() ? bestOf(legalIn(APOCALYPSE), rate, seed, count) : undefined),
    level,
  );
}

const nextDoor = (action: number): number => -toRival(action) * 10 - toOwn(action);

/** Where the CPU would do something that it shuns, it ends the phase. */
function shunning(isShunned: (action: number) => boolean, level = Level.Hard): Player {
  return withHabit(APOCALYPSE, (usual) => (isShunned(usual) ? legalIn(APOCALYPSE).find(Act.end.is) : undefined), level);
}

const preyAt = (zone: number): boolean => isEnemy(war, preyOfTroops(war)[zone]);
const isRaid = (action: number): boolean =>
  Act.close.is(action) || (Act.move.is(action) && preyAt(Act.move.to(action)));
const farmer = (level: Level): Player => shunning((action) => war.round < 12 && isRaid(action), level);

const GUARDS = 2;
const oddsAt = (zone: number, troops: number): number =>
  enemyIn(war, zone, war.turn) === NONE ? 100 : attackOdds(war, zone, troops);

function rateSmashing(action: number): number {
  const zone = zoneOf(action);
  const here = (at: number): number => troopsOf(war, war.turn, at);
  if (isSettingUp(war)) return nextDoor(action);
  if (Act.portal.is(action))
    return countOwned(war.portals, war.turn) < 3
      ? 300 - toRival(action) + Number(war.harvesters[zone] === war.turn) * 9
      : -1;
  if (Act.harvester.is(action)) return countOwned(war.harvesters, war.turn) < 2 ? 400 : -1;
  if (Act.summon.is(action)) {
    const most = here(zone) + war.souls[war.turn] * SUMMONED_TROOPS;
    const odds = [...NEIGHBOURS[zone]]
      .filter((to) => preyAt(to) && oddsAt(to, most) > 60)
      .map((to) => oddsAt(to, here(zone)));
    return odds.length > 0 && Math.max(...odds) < 80 ? 1 + Math.max(...odds) : -1;
  }
  if (Act.travel.is(action))
    return isEnemy(war, war.portals[zone]) &&
      !isEnemy(war, war.portals[war.avatars[war.turn]]) &&
      !war.avatars.includes(zone)
      ? 1
      : -1;
  if (!Act.move.is(action)) return Act.close.is(action) ? 1 : Act.end.is(action) ? 0 : -1;
  const [from, to, troops] = [Act.move.from(action), Act.move.to(action), Act.move.troops(action)];
  if (preyAt(to)) return here(to) === 0 && oddsAt(to, troops) > 55 ? 100 + oddsAt(to, troops) - troops / 9 : -1;
  const spare = here(from) - (war.harvesters[from] === war.turn ? GUARDS : 0);
  const isCloser = nearestRival(to) < nearestRival(from);
  return isCloser && troops <= spare && oddsAt(to, troops) > 55 ? 1 + troops : -1;
}

/** Camps next door, builds portals, and smashes what it borders. It asks no CPU. */
const smasher: Player = (seed, count) => bestOf(legalIn(APOCALYPSE), rateSmashing, seed, count);

/** Camps next door, and spends every soul on summonses before it builds anything. */
const stormer: Player = (seed, count) => {
  const rate = (action: number): number =>
    Act.portal.is(action) && war.round < 3 && !isSettingUp(war) ? -1 : rateSmashing(action);
  return bestOf(legalIn(APOCALYPSE), rate, seed, count);
};

export const examineApocalypse = (): void =>
  examine({
    game: APOCALYPSE,
    rules: RULES,
    gifts: {
      points: [
        [1, GIFT + 1],
        [3, GIFT + 3],
      ],
      souls: [
        [8, 2],
        [22, 4],
      ],
    },
    round: () => war.round,
    isStuck: (seat) =>
      war.round > 0 &&
      hasBit(war.standing, seat) &&
      war.homes[seat] === NONE &&
      war.souls[seat] < (termsOf(war).hasFreeHarvester ? 0 : BUILDING_PRICE),
    footprint: (seat) =>
      [
        war.avatars[seat],
        war.points[seat],
        buildingsOf(war, seat),
        ...range(ZONES).filter((zone) => troopsOf(war, seat, zone) > 0),
      ].join(),
    way: (seat) => (war.desecrations[seat] * 2 >= war.points[seat] ? 'shrines' : 'ruin'),
    questions: {
      'what to buy': (action) => (war.phase === Phase.Build ? RULES.forms[action & 63].verb : undefined),
    },
    plans: {
      farmer: farmer(Level.Hard),
      'shun the shrines': shunning((action) => Act.move.is(action) && isShrine(war, Act.move.to(action))),
      'next door': opening(nextDoor),
      'camp and smash': smasher,
      'camp and storm': stormer,
      'far away': opening((action) => toRival(action) - toOwn(action) * 2),
      scattered: opening((action) => Math.min(toOwn(action), 3) + Math.min(toRival(action), 3)),
      'rush next door, as easy': opening(nextDoor, Level.Easy),
      'turtle for ten rounds': shunning(() => war.phase === Phase.Move && war.round < 10),
      'hoard for five rounds': shunning(() => war.phase === Phase.Build && war.round < 5),
    },
    rivals: {
      'farmer, as master': farmer(Level.Master),
      'next door, as master': opening(nextDoor, Level.Master),
      'camp and smash': smasher,
      'a search of one action': nativePlayer(APOCALYPSE, Level.Master, 0),
    },
  });
