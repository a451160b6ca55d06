// A simple plan for Sword and Planet, which asks no CPU: cash every card, hire many generals, and send each at the easiest city.
import { attackOdds } from '../../src/core/games/sword-and-planet/cpu/odds.ts';
import { SWORD_AND_PLANET } from '../../src/core/games/sword-and-planet/index.ts';
import { isTargetOf } from '../../src/core/games/sword-and-planet/rules/actions.ts';
import { Aim, Card, FACES, Sort } from '../../src/core/games/sword-and-planet/rules/cards.ts';
import { CAST, CHARACTERS, Role } from '../../src/core/games/sword-and-planet/rules/cast.ts';
import { actionCardsOf } from '../../src/core/games/sword-and-planet/rules/decks.ts';
import { RULES } from '../../src/core/games/sword-and-planet/rules/index.ts';
import { findReach, isInReach } from '../../src/core/games/sword-and-planet/rules/movement.ts';
import { isCity, isSeat, Phase, Stance } from '../../src/core/games/sword-and-planet/rules/state.ts';
import { Act, cardOf, characterOf, spaceOf } from '../../src/core/games/sword-and-planet/rules/verbs.ts';
import { NEIGHBOURS, SPACES } from '../../src/core/games/sword-and-planet/rules/world.ts';
import { heldPosition } from '../../src/core/kit/game.ts';
import { NONE } from '../../src/core/machine/numbers.ts';
import { range } from '../../src/core/machine/sections.ts';
import type { Player } from '../../src/platform/node/simulation.ts';
import { bestOf, legalIn } from '../../training/habits.ts';

const ishmar = heldPosition(RULES);
const DRAWS = [5, 4, 3, 2];
const LEADERS = 6;
const ARMY = 5;
const SPARE_FACES = [Card.ArenaGames, Card.Levy, Card.Truce];

const leaders = (): number[] =>
  range(CHARACTERS).filter((who) => ishmar.masters[who] === ishmar.turn && ishmar.posts[who] !== NONE);
const leadersAt = (space: number): number => leaders().filter((who) => ishmar.posts[who] === space).length;
const isPrize = (space: number): boolean =>
  isCity(ishmar, space) && ishmar.holders[space] !== ishmar.turn && !isTargetOf(ishmar, ishmar.turn, space);

/** Leaders who stand together take an army each. */
function armyOf(who: number, boon: number): number {
  const troops = ishmar.troops[ishmar.posts[who]];
  return leadersAt(ishmar.posts[who]) > 1 || boon === Card.Skyship ? Math.min(troops, ARMY) : troops;
}

/** The odds of a skirmish, with a rival's city counting for more. */
function worthOf(who: number, troops: number, city: number, boon: number): number {
  if (!isPrize(city) || troops === 0) return 0;
  return attackOdds(ishmar, who, troops, city, Stance.Skirmish, boon) * (isSeat(ishmar.holders[city]) ? 1.5 : 1);
}

/** The best attack from a space, which it would rather have to itself. */
function prospect(who: number, space: number, boon: number): number {
  const stays = space === ishmar.posts[who];
  const troops = ishmar.troops[space] + (stays ? 0 : armyOf(who, boon));
  const best = Math.max(...Array.from(NEIGHBOURS[space], (city) => worthOf(who, troops, city, boon)));
  return leadersAt(space) > Number(stays) ? best / 10 : best;
}

function rateActivating(who: number, boon: number): number {
  findReach(ishmar, who, boon);
  return 1 + Math.max(...range(SPACES).map((space) => (isInReach(space) ? prospect(who, space, boon) : 0)));
}

function rateResource(action: number): number {
  const space = spaceOf(action);
  if (Act.return.is(action)) return 400;
  if (Act.play.is(action)) return FACES[cardOf(action)].sort === Sort.Value ? 300 : -1;
  if (Act.tap.is(action)) return 200 + ishmar.tracks[space];
  if (Act.recruit.is(action))
    return (leadersAt(space) > 0 ? 90 - ishmar.troops[space] / leadersAt(space) : 1) + Act.recruit.troops(action) / 99;
  if (!Act.hire.is(action)) return Act.pass.is(action) ? 0 : -1;
  const { role, tactics } = CAST[characterOf(action)];
  return role === Role.General && leaders().length < LEADERS ? 100 + tactics : -1;
}

function rateCard(action: number): number {
  if (Act.pass.is(action)) return 0;
  const [card, who] = [cardOf(action), characterOf(action)];
  const isForLeaders = FACES[card].aim === Aim.Leader;
  const spare = actionCardsOf(ishmar, ishmar.turn) - leaders().filter((one) => ishmar.targets[one] === NONE).length;
  const waste = (Number(isForLeaders) * 4 + SPARE_FACES.indexOf(card) + 1) / 99;
  if (Act.activate.is(action)) return rateActivating(who, NONE) - waste;
  if (Act.seize.is(action)) return spare > 1 ? 400 + CAST[who].tactics - waste : -1;
  if (isForLeaders) return rateActivating(who, card) - 0.5;
  if (card === Card.Intrigue) return 500;
  return spare > 0 && SPARE_FACES.includes(card)
    ? 300 + SPARE_FACES.indexOf(card) + leadersAt(spaceOf(action)) / 9
    : -1;
}

function rate(action: number): number {
  const { leader, boon, phase } = ishmar;
  if (phase === Phase.Resources) return rateResource(action);
  if (phase === Phase.Actions) return rateCard(action);
  if (Act.take.is(action)) return -Math.abs(Act.take.count(action) - (DRAWS[ishmar.round] ?? 1));
  if (Act.stance.is(action)) return Number(Act.stance.stance(action) === Stance.Raid);
  if (Act.march.is(action))
    return Act.march.troops(action) === armyOf(leader, boon) ? 0.1 + prospect(leader, spaceOf(action), boon) : -1;
  if (!Act.attack.is(action)) return Number(Act.contest.is(action));
  const post = ishmar.posts[leader];
  const worth = worthOf(leader, ishmar.troops[post], spaceOf(action), boon) / (leadersAt(post) > 1 ? 10 : 1);
  return Act.attack.stance(action) === Stance.Skirmish && worth > 0 ? worth : -1;
}

export const landGrab: Player = (seed, count) => bestOf(legalIn(SWORD_AND_PLANET), rate, seed, count);
