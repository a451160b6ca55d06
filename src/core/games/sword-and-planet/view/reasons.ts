// Why an action in Sword and Planet is good, in words. It reads no hand but the mover's.
import { beginClauses, clause, endClauses } from '../../../kit/clauses.ts';
import { shownOdds } from '../../../kit/effects.ts';
import { say, sayCount } from '../../../machine/line.ts';
import { NONE } from '../../../machine/numbers.ts';
import type { Action } from '../../../rules/actions.ts';
import { attackOdds, checkOdds, declaredOdds } from '../cpu/odds.ts';
import { attackerAt, isHostile } from '../rules/actions.ts';
import { MANNERS } from '../rules/battle.ts';
import { Aim, FACES, Sort } from '../rules/cards.ts';
import { CAST, Role } from '../rules/cast.ts';
import { roomInHand } from '../rules/decks.ts';
import { commanderAt, isCity, isFlood, Phase, type Position, richness, Stance, STANCES } from '../rules/state.ts';
import { tacticalEdge } from '../rules/turn.ts';
import { Act, cardOf, characterOf, spaceOf } from '../rules/verbs.ts';
import { GUARDIAN, MAP, NEIGHBOURS, REGION_NAMES } from '../rules/world.ts';

function bestOdds(state: Position, who: number, troops: number, target: number, boon: number): number {
  return STANCES.reduce((best, stance) => Math.max(best, attackOdds(state, who, troops, target, stance, boon)), 0);
}

/** The hostile city beside a space that an army there would be likeliest to take, or NONE. */
function softestBeside(state: Position, who: number, space: number, troops: number): number {
  let softest = NONE;
  for (const city of NEIGHBOURS[space]) {
    if (!isCity(state, city) || !isHostile(state, city) || troops === 0) continue;
    if (softest === NONE || bestOdds(state, who, troops, city, NONE) > bestOdds(state, who, troops, softest, NONE))
      softest = city;
  }
  return softest;
}

function isAttacked(state: Position, space: number): boolean {
  return state.holders[space] === state.turn && state.targets.includes(space);
}

function explainMarch(state: Position, to: number, count: number): void {
  const troops = count + state.troops[to];
  const city = softestBeside(state, state.leader, to, troops);
  const leader = CAST[state.leader].name;
  if (clause(isAttacked(state, to) && count === 0)) say`brings ${leader} to the defence of ${MAP[to].name}`;
  if (clause(isAttacked(state, to) && count > 0)) say`brings ${count} to the defence of ${MAP[to].name}`;
  if (clause(city !== NONE))
    say`puts ${troops} beside ${MAP[city].name}, with *${shownOdds(bestOdds(state, state.leader, troops, city, state.boon))}%* to take it`;
  else if (clause(count === 0)) say`sends ${leader} on alone to ${MAP[to].name}`;
  else if (clause(state.troops[to] > 0)) say`gathers ${troops} troops at ${MAP[to].name}`;
  else if (clause(true)) say`posts ${count} at ${MAP[to].name}, on the way to the next city`;
}

function explainAttack(state: Position, target: number, stance: Stance): void {
  const odds = attackOdds(state, state.leader, state.troops[state.posts[state.leader]], target, stance, state.boon);
  if (clause(true)) say`a ${MANNERS[stance].name} attack is *${shownOdds(odds)}%* to take ${MAP[target].name}`;
  if (clause(true))
    say`${target === GUARDIAN ? 'that wins the game' : isCity(state, target) ? 'a city brings glory every turn' : 'a victory brings glory'}`;
}

function explainActivation(state: Position, who: number): void {
  const troops = state.troops[state.posts[who]];
  if (clause(troops === 0)) say`lets ${CAST[who].name} go and find an army`;
  if (!clause(troops > 0)) return;
  say`lets ${CAST[who].name} march and attack with `;
  sayCount(troops, 'troop');
}

function explainCard(state: Position, after: Position, action: Action): void {
  const face = FACES[cardOf(action)];
  const seat = state.turn;
  if (clause(after.gold[seat] > state.gold[seat] && after.round === state.round))
    say`${face.sort === Sort.Value ? 'cashes' : 'plays'} ${face.name} for *${after.gold[seat] - state.gold[seat]}●*`;
  else if (clause(face.sort === Sort.Event)) say`an event cannot be kept, and ${face.name} does you least harm now`;
  else if (clause(face.sort === Sort.Refresh)) say`refills the cities of ${REGION_NAMES[face.amount]}`;
  else if (face.aim === Aim.Leader) {
    explainActivation(state, characterOf(action));
    if (clause(true)) say`adds ${face.name}`;
  } else if (clause(spaceOf(action) !== NONE)) {
    const space = spaceOf(action);
    say`plays ${face.name} on ${MAP[space].name}`;
    if (clause(after.holders[space] === seat && state.holders[space] !== seat)) say`takes it without a fight`;
    else if (clause(state.targets.includes(space) || attackerAt(state, space) !== NONE))
      say`changes the battle to come`;
    else if (clause(true)) say`${state.holders[space] === seat ? 'strengthens' : 'weakens'} it`;
  } else if (clause(true)) say`gains ${face.amount} glory with a card that no leader needs`;
}

function explainPurchase(state: Position, after: Position, action: Action): void {
  const [city, who] = [spaceOf(action), characterOf(action)];
  if (clause(Act.tap.is(action)))
    say`draws *${state.tracks[city] * richness(state)}●* from ${MAP[city].name}, for a card that you can spare`;
  if (clause(Act.raise.is(action))) say`raises ${MAP[city].name} to ${after.tracks[city]}, further from ruin`;
  if (clause(Act.wall.is(action))) say`walls add defence dice to ${MAP[city].name}`;
  if (clause(Act.return.is(action))) say`gives you a kingdom again`;
  if (clause(Act.recruit.is(action))) {
    say`brings ${MAP[city].name} to `;
    sayCount(state.troops[city] + Act.recruit.troops(action), 'troop');
    if (clause(commanderAt(state, city) !== NONE)) say`${CAST[commanderAt(state, city)].name} is there to lead them`;
  }
  if (!clause(who !== NONE)) return;
  if (CAST[who].role === Role.Courtier) say`hiring ${CAST[who].name} adds *${CAST[who].glory}★* every turn from now on`;
  else say`a leader like ${CAST[who].name}, of tactics ${CAST[who].tactics}, can mean one more attack a turn`;
}

export function explain(state: Position, after: Position, action: Action): void {
  const who = state.leader;
  beginClauses();
  if (Act.march.is(action)) explainMarch(state, Act.march.to(action), Act.march.troops(action));
  else if (Act.attack.is(action)) explainAttack(state, Act.attack.target(action), Act.attack.stance(action));
  else if (Act.activate.is(action)) explainActivation(state, characterOf(action));
  else if (Act.play.is(action)) explainCard(state, after, action);
  else if (clause(Act.take.is(action)))
    say`takes ${Act.take.count(action)} for gold${isFlood(state) && Act.take.count(action) > 0 ? ', doubled by the flood,' : ''} and ${roomInHand(state) - Act.take.count(action)} for actions`;
  else if (clause(Act.stance.is(action)))
    say`holds the attack to *${shownOdds(declaredOdds(state, who, Act.stance.stance(action), 0))}%*`;
  else if (clause(Act.contest.is(action)))
    say`you are *${checkOdds(-tacticalEdge(state))}%* to win the check, and name a safer stance`;
  else if (clause(Act.accept.is(action)))
    say`a check is only ${checkOdds(-tacticalEdge(state))}% to win, and a surprise would cost troops`;
  else if (clause(Act.halt.is(action))) say`no attack from here is worth the troops`;
  else if (clause(Act.pass.is(action) && state.phase === Phase.Resources))
    say`keeps your ${state.gold[state.turn]}● for a later turn`;
  else explainPurchase(state, after, action);
  endClauses('no card that is left would help you now');
}
