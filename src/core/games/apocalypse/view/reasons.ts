// Why an action in Apocalypse is good, in words.
import { beginClauses, clause, endClauses } from '../../../kit/clauses.ts';
import { say, sayCount } from '../../../machine/line.ts';
import { NONE } from '../../../machine/numbers.ts';
import type { Action } from '../../../rules/actions.ts';
import { closingOdds, duelOdds } from '../cpu/odds.ts';
import { duelEdge, preyOfAvatars, preyOfTroops } from '../rules/combat.ts';
import { SUMMONED_TROOPS } from '../rules/economy.ts';
import { troopsMeant } from '../rules/movement.ts';
import { decider, enemyIn, isEnemy, Phase, type Position, troopsOf } from '../rules/state.ts';
import { Act, namesZone, zoneOf } from '../rules/verbs.ts';
import { distance, NEIGHBOURS, NUMBER, ZONE_NAMES, ZONES } from '../rules/world.ts';
import { SEAT_NAMES } from './art.ts';
import { oddsOfAttack } from './controls.ts';

/** The rival's harvester that is nearest to a zone, or NONE. */
function nearestPrey(state: Position, zone: number): number {
  let nearest = NONE;
  for (let other = 0; other < ZONES; other++)
    if (
      isEnemy(state, state.harvesters[other]) &&
      (nearest === NONE || distance(zone, other) < distance(zone, nearest))
    )
      nearest = other;
  return nearest;
}

function isThreatened(state: Position, zone: number): boolean {
  return NEIGHBOURS[zone].some((other) => enemyIn(state, other, state.turn) !== NONE);
}

function explainMarch(state: Position, action: Action): void {
  const [from, to] = [Act.move.from(action), Act.move.to(action)];
  const count = troopsMeant(state, from, Act.move.troops(action));
  const foe = enemyIn(state, to, state.turn);
  const prey = nearestPrey(state, to);
  const isPrize = isEnemy(state, preyOfTroops(state)[to]);
  if (clause(foe !== NONE)) say`attacks ${ZONE_NAMES[to]} with ${count}, at *${oddsOfAttack(state, to, count)}%*`;
  if (clause(isPrize))
    say`${foe === NONE ? 'destroys an unguarded building' : 'a win destroys the building there'}, for a point`;
  if (clause(!isPrize && isEnemy(state, state.portals[to])))
    say`troops there stop ${SEAT_NAMES[state.portals[to]]}'s portal`;
  if (clause(state.harvesters[to] === state.turn && isThreatened(state, to)))
    say`guards your harvester in ${ZONE_NAMES[to]} with ${count}`;
  if (foe !== NONE || isPrize) return;
  if (clause(prey !== NONE && distance(to, prey) < distance(from, prey)))
    say`brings ${count} nearer to the harvester in ${ZONE_NAMES[prey]}`;
  else if (clause(troopsOf(state, state.turn, to) > 0))
    say`gathers ${count + troopsOf(state, state.turn, to)} troops in ${ZONE_NAMES[to]}`;
  else if (clause(true)) say`takes up ${ZONE_NAMES[to]} with ${count}, where you could build`;
}

function explainTravel(state: Position, zone: number): void {
  const owner = preyOfAvatars(state)[zone];
  const foe = state.avatars.findIndex((post, seat) => post === zone && seat !== state.turn);
  if (clause(isEnemy(state, owner)))
    say`lets your avatar attack the building in ${ZONE_NAMES[zone]}, at *${closingOdds(state)}%*`;
  if (clause(foe !== NONE)) say`offers a duel at *${duelOdds(duelEdge(state, foe), 0)}%*`;
  if (clause(troopsOf(state, state.turn, zone) > 0)) say`your avatar adds a die to your troops there`;
  if (clause(state.harvesters[zone] !== state.turn)) say`it harvests on a ${NUMBER[zone]}`;
}

function explainSite(state: Position, action: Action): void {
  const zone = zoneOf(action);
  const prey = nearestPrey(state, zone);
  if (clause(Act.harvester.is(action))) say`a harvester in ${ZONE_NAMES[zone]} gains a soul on every ${NUMBER[zone]}`;
  if (clause(Act.portal.is(action))) say`a portal in ${ZONE_NAMES[zone]} spawns a troop every turn`;
  if (clause(Act.home.is(action))) say`your avatar starts in ${ZONE_NAMES[zone]}, and adds a die there`;
  if (!clause(prey !== NONE)) return;
  say`a rival's harvester is `;
  sayCount(distance(zone, prey), 'zone');
  say` away`;
}

function explainChoice(state: Position, action: Action): void {
  if (Act.move.is(action)) explainMarch(state, action);
  else if (Act.travel.is(action)) explainTravel(state, zoneOf(action));
  else if (clause(Act.summon.is(action)))
    say`one soul makes it ${troopsOf(state, state.turn, zoneOf(action)) + SUMMONED_TROOPS} troops in ${ZONE_NAMES[zoneOf(action)]}, for an attack this turn`;
  else if (clause(Act.close.is(action)))
    say`one soul buys a *${closingOdds(state)}%* chance to destroy the building, for a point`;
  else if (clause(Act.duel.is(action)))
    say`you are *${duelOdds(duelEdge(state, Act.duel.foe(action)), 0)}%* to beat ${SEAT_NAMES[Act.duel.foe(action)]}, who would pay or go home`;
  else if (namesZone(action)) explainSite(state, action);
  else if (clause(state.phase === Phase.Build))
    say`keeps your ${state.souls[state.turn]}♦ for travel, duels and later turns`;
  else if (clause(state.phase === Phase.Move)) say`the troops that are left do more good where they stand`;
}

export function explain(state: Position, _after: Position, action: Action): void {
  beginClauses();
  if (clause(decider(state) !== state.turn))
    say`you choose for ${SEAT_NAMES[state.turn]}, and this ${Act.end.is(action) ? 'gains it nothing' : 'weakens it most'}`;
  else explainChoice(state, action);
  endClauses(
    Act.travel.is(action)
      ? 'your avatar adds a die to the defence of your harvester'
      : 'no fight here is worth its price',
  );
}
