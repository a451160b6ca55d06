// Why an action in Apocalypse is good, in words.
import { clause, endClauses, type Sentence } from '../../../kit/clauses.ts';
import { add, counted, words } from '../../../machine/line.ts';
import { NONE } from '../../../machine/numbers.ts';
import type { Action } from '../../../rules/actions.ts';
import { closingOdds, duelOdds } from '../cpu/odds.ts';
import { buildingPoints, duelEdge, preyOfAvatars, preyOfTroops } from '../rules/combat.ts';
import { SUMMONED_TROOPS } from '../rules/economy.ts';
import { troopsMeant } from '../rules/movement.ts';
import { decider, enemyIn, isEnemy, isShrine, Phase, type Position, troopsOf } from '../rules/state.ts';
import { Act, namesZone, zoneOf } from '../rules/verbs.ts';
import { distance, NEIGHBOURS, NUMBER, SHRINES, ZONE_NAMES, ZONES } from '../rules/world.ts';
import { SEAT_NAMES } from './places.ts';
import { oddsOfAttack } from './prompts.ts';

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

function prizeOf(state: Position): string {
  return buildingPoints(state) === 1 ? 'a point' : 'two points';
}

function isThreatened(state: Position, zone: number): boolean {
  return NEIGHBOURS[zone].some((other) => enemyIn(state, other, state.turn) !== NONE);
}

function explainMarch(text: Sentence, state: Position, action: Action): void {
  const [from, to] = [Act.move.from(action), Act.move.to(action)];
  const count = troopsMeant(state, from, Act.move.troops(action));
  const foe = enemyIn(state, to, state.turn);
  const prey = nearestPrey(state, to);
  const isPrize = isEnemy(state, preyOfTroops(state)[to]);
  if (clause(text, foe !== NONE))
    add(text, words`attacks ${ZONE_NAMES[to]} with ${count}, at *${oddsOfAttack(state, to, count)}%*`);
  if (clause(text, isPrize))
    add(
      text,
      words`${foe === NONE ? 'destroys an unguarded building' : 'a win destroys the building there'}, for ${prizeOf(state)}`,
    );
  if (clause(text, isShrine(state, to) && troopsOf(state, state.turn, to) === 0))
    add(text, words`troops on that shrine score whenever you roll ${NUMBER[to]}`);
  if (clause(text, !isPrize && isEnemy(state, state.portals[to])))
    add(text, words`troops there stop ${SEAT_NAMES[state.portals[to]]}'s portal`);
  if (clause(text, state.harvesters[to] === state.turn && isThreatened(state, to)))
    add(text, words`guards your harvester in ${ZONE_NAMES[to]} with ${count}`);
  if (foe !== NONE || isPrize || (isShrine(state, to) && troopsOf(state, state.turn, to) === 0)) return;
  const shrine = SHRINES.find((zone) => distance(to, zone) === 1 && troopsOf(state, state.turn, zone) === 0);
  if (shrine !== undefined && clause(text, isShrine(state, shrine)))
    add(text, words`brings ${count} next to the shrine of ${ZONE_NAMES[shrine]}`);
  else if (clause(text, prey !== NONE && distance(to, prey) < distance(from, prey)))
    add(text, words`brings ${count} nearer to the harvester in ${ZONE_NAMES[prey]}`);
  else if (clause(text, troopsOf(state, state.turn, to) > 0))
    add(text, words`gathers ${count + troopsOf(state, state.turn, to)} troops in ${ZONE_NAMES[to]}`);
  else if (clause(text, true)) add(text, words`takes up ${ZONE_NAMES[to]} with ${count}, where you could build`);
}

function explainTravel(text: Sentence, state: Position, zone: number): void {
  const owner = preyOfAvatars(state)[zone];
  const foe = state.avatars.findIndex((post, seat) => post === zone && seat !== state.turn);
  if (clause(text, isEnemy(state, owner)))
    add(text, words`lets your avatar attack the building in ${ZONE_NAMES[zone]}, at *${closingOdds(state)}%*`);
  if (clause(text, foe !== NONE)) add(text, words`offers a duel at *${duelOdds(duelEdge(state, foe), 0)}%*`);
  if (clause(text, troopsOf(state, state.turn, zone) > 0))
    add(text, words`your avatar adds a die to your troops there`);
  if (clause(text, state.harvesters[zone] !== state.turn)) add(text, words`it harvests on a ${NUMBER[zone]}`);
}

function explainSite(text: Sentence, state: Position, action: Action): void {
  const zone = zoneOf(action);
  const prey = nearestPrey(state, zone);
  if (clause(text, Act.harvester.is(action)))
    add(text, words`a harvester in ${ZONE_NAMES[zone]} gains a soul on every ${NUMBER[zone]}`);
  if (clause(text, Act.portal.is(action))) add(text, words`a portal in ${ZONE_NAMES[zone]} spawns a troop every turn`);
  if (clause(text, Act.home.is(action)))
    add(text, words`your avatar starts in ${ZONE_NAMES[zone]}, and adds a die there`);
  if (!clause(text, prey !== NONE)) return;
  add(text, words`a rival's harvester is `);
  add(text, counted(distance(zone, prey), 'zone'));
  add(text, words` away`);
}

function explainChoice(text: Sentence, state: Position, action: Action): void {
  if (Act.move.is(action)) explainMarch(text, state, action);
  else if (Act.travel.is(action)) explainTravel(text, state, zoneOf(action));
  else if (clause(text, Act.summon.is(action)))
    add(
      text,
      words`one soul makes it ${troopsOf(state, state.turn, zoneOf(action)) + SUMMONED_TROOPS} troops in ${ZONE_NAMES[zoneOf(action)]}, for an attack this turn`,
    );
  else if (clause(text, Act.close.is(action)))
    add(text, words`one soul buys a *${closingOdds(state)}%* chance to destroy the building, for ${prizeOf(state)}`);
  else if (clause(text, Act.duel.is(action)))
    add(
      text,
      words`you are *${duelOdds(duelEdge(state, Act.duel.foe(action)), 0)}%* to beat ${SEAT_NAMES[Act.duel.foe(action)]}, who would pay or go home`,
    );
  else if (namesZone(action)) explainSite(text, state, action);
  else if (clause(text, state.phase === Phase.Build))
    add(text, words`keeps your ${state.souls[state.turn]}♦ for travel, duels and later turns`);
  else if (clause(text, state.phase === Phase.Move))
    add(text, words`the troops that are left do more good where they stand`);
}

export function explain(text: Sentence, state: Position, _after: Position, action: Action): void {
  if (clause(text, decider(state) !== state.turn))
    add(
      text,
      words`you choose for ${SEAT_NAMES[state.turn]}, and this ${Act.end.is(action) ? 'gains it nothing' : 'weakens it most'}`,
    );
  else explainChoice(text, state, action);
  endClauses(
    text,
    Act.travel.is(action)
      ? 'your avatar adds a die to the defence of your harvester'
      : 'no fight here is worth its price',
  );
}
