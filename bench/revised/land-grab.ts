// A simple plan for Sword and Planet, which asks no CPU: cash every card, hire many generals, and send each at the easiest city.
import { attackOdds } from '../../src/core/games/sword-and-planet/cpu/odds.ts';
import { SWORD_AND_PLANET } from '../../src/core/games/sword-and-planet/index.ts';
import { attackerAt, isTargetOf } from '../../src/core/games/sword-and-planet/rules/actions.ts';
import { Card, FACES, Sort } from '../../src/core/games/sword-and-planet/rules/cards.ts';
import { CAST, CHARACTERS, Role } from '../../src/core/games/sword-and-planet/rules/cast.ts';
import { RULES } from '../../src/core/games/sword-and-planet/rules/index.ts';
import { findReach, isInReach } from '../../src/core/games/sword-and-planet/rules/movement.ts';
import { isCity, Phase, STANCES } from '../../src/core/games/sword-and-planet/rules/state.ts';
import { Act, cardOf, characterOf, spaceOf } from '../../src/core/games/sword-and-planet/rules/verbs.ts';
import { CITIES, distance, NEIGHBOURS, SPACES } from '../../src/core/games/sword-and-planet/rules/world.ts';
import { heldPosition } from '../../src/core/kit/game.ts';
import { NONE } from '../../src/core/machine/numbers.ts';
import { range } from '../../src/core/machine/sections.ts';
import type { Player } from '../../src/platform/node/simulation.ts';
import { bestOf, legalIn } from './habits.ts';

const ishmar = heldPosition(RULES);
const DRAWS = [7, 4, 3];
const FAIR_ODDS = 20;
const FULL_ARMY = 3;

const leaders = (): number[] =>
  range(CHARACTERS).filter((who) => ishmar.masters[who] === ishmar.turn && ishmar.posts[who] !== NONE);
const idleAt = (space: number): number =>
  leaders().filter((who) => ishmar.posts[who] === space && ishmar.targets[who] === NONE).length;
const isPrize = (space: number): boolean =>
  isCity(ishmar, space) && ishmar.holders[space] !== ishmar.turn && !isTargetOf(ishmar, ishmar.turn, space);

/** Leaders who stand together share the troops. */
function armyOf(who: number): number {
  const troops = ishmar.troops[ishmar.posts[who]];
  return Math.ceil(troops / Math.max(Math.min(idleAt(ishmar.posts[who]), Math.floor(troops / FULL_ARMY)), 1));
}

/** The odds of the easiest city beside a space; or else how near the next one is, which is below any odds. */
function prospect(who: number, space: number): number {
  if (attackerAt(ishmar, space) !== NONE) return -99;
  const troops = space === ishmar.posts[who] ? ishmar.troops[space] : armyOf(who) + ishmar.troops[space];
  const odds = [...NEIGHBOURS[space]]
    .filter(isPrize)
    .flatMap((city) => STANCES.map((stance) => attackOdds(ishmar, who, troops, city, stance, NONE)));
  return Math.max(...odds, ...[...CITIES].filter(isPrize).map((city) => -distance(space, city)), -99);
}

function rateActivating(who: number): number {
  const from = ishmar.posts[who];
  if (ishmar.troops[from] === 0 || attackerAt(ishmar, from) !== NONE) return -1;
  findReach(ishmar, who, NONE);
  const best = Math.max(
    ...range(SPACES)
      .filter(isInReach)
      .map((space) => prospect(who, space)),
  );
  return best >= FAIR_ODDS ? best : best < 0 && best > prospect(who, from) ? 2 : -1;
}

function rate(action: number, generals: number): number {
  const [space, who] = [spaceOf(action), ishmar.leader];
  if (Act.take.is(action)) return -Math.abs(Act.take.count(action) - (DRAWS[ishmar.round] ?? 2));
  if (Act.play.is(action) && ishmar.phase === Phase.Resources)
    return 200 + (FACES[cardOf(action)].sort === Sort.Value ? FACES[cardOf(action)].amount * 2 : 0);
  if (Act.tap.is(action)) return 199 + ishmar.tracks[space] * 2;
  if (Act.hire.is(action)) {
    const { role, price } = CAST[characterOf(action)];
    return role === Role.General && leaders().length < generals
      ? 100 - price + CAST[characterOf(action)].tactics * 3
      : -1;
  }
  if (Act.recruit.is(action)) return 10 + idleAt(space) * 10 - ishmar.troops[space] - Act.recruit.troops(action) / 9;
  if (Act.return.is(action)) return 300;
  if (Act.play.is(action))
    return cardOf(action) === Card.Intrigue
      ? 300
      : cardOf(action) === Card.Levy
        ? 1 + idleAt(space) * 100
        : cardOf(action) === Card.ArenaGames
          ? 1
          : -1;
  if (Act.seize.is(action)) return leaders().length <= generals ? 10 : -1;
  if (Act.activate.is(action)) return rateActivating(characterOf(action));
  if (Act.march.is(action)) return Act.march.troops(action) === armyOf(who) ? prospect(who, space) + 100 : -1;
  if (!Act.attack.is(action)) return Act.pass.is(action) || Act.halt.is(action) || Act.accept.is(action) ? 0 : -1;
  const odds = attackOdds(ishmar, who, ishmar.troops[ishmar.posts[who]], space, Act.attack.stance(action), NONE);
  return isPrize(space) && odds >= FAIR_ODDS ? odds + 111 : -1;
}

export function landGrab(generals: number): Player {
  return (seed, count) => bestOf(legalIn(SWORD_AND_PLANET), (action) => rate(action, generals), seed, count);
}
