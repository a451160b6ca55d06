// Why an action in Sword and Planet is good, in words. It reads no hand but the mover's.
import { clause, endClauses, type Sentence } from '../../../kit/clauses.ts';
import { shownOdds } from '../../../kit/effects.ts';
import { add, counted, words } from '../../../machine/line.ts';
import { NONE } from '../../../machine/numbers.ts';
import type { Action } from '../../../rules/actions.ts';
import { attackOdds, checkOdds, declaredOdds } from '../cpu/odds.ts';
import { attackerAt, isHostile } from '../rules/actions.ts';
import { MANNERS } from '../rules/battle.ts';
import { Aim, FACES, Sort } from '../rules/cards.ts';
import { CAST, Role } from '../rules/cast.ts';
import { roomInHand } from '../rules/decks.ts';
import { escortsFor } from '../rules/resources.ts';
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

function explainMarch(text: Sentence, state: Position, to: number, count: number): void {
  const troops = count + state.troops[to];
  const city = softestBeside(state, state.leader, to, troops);
  const leader = CAST[state.leader].name;
  if (clause(text, isAttacked(state, to) && count === 0))
    add(text, words`brings ${leader} to the defence of ${MAP[to].name}`);
  if (clause(text, isAttacked(state, to) && count > 0))
    add(text, words`brings ${count} to the defence of ${MAP[to].name}`);
  if (clause(text, city !== NONE))
    add(
      text,
      words`puts ${troops} beside ${MAP[city].name}, with *${shownOdds(bestOdds(state, state.leader, troops, city, state.boon))}%* to take it`,
    );
  else if (clause(text, count === 0)) add(text, words`sends ${leader} on alone to ${MAP[to].name}`);
  else if (clause(text, state.troops[to] > 0)) add(text, words`gathers ${troops} troops at ${MAP[to].name}`);
  else if (clause(text, true)) add(text, words`posts ${count} at ${MAP[to].name}, on the way to the next city`);
}

function explainAttack(text: Sentence, state: Position, target: number, stance: Stance): void {
  const odds = attackOdds(state, state.leader, state.troops[state.posts[state.leader]], target, stance, state.boon);
  if (clause(text, true))
    add(text, words`a ${MANNERS[stance].name} attack is *${shownOdds(odds)}%* to take ${MAP[target].name}`);
  if (clause(text, true))
    add(
      text,
      words`${target === GUARDIAN ? 'that wins the game' : isCity(state, target) ? 'a city brings glory every turn' : 'a victory brings glory'}`,
    );
}

function explainActivation(text: Sentence, state: Position, who: number): void {
  const troops = state.troops[state.posts[who]];
  if (clause(text, troops === 0)) add(text, words`lets ${CAST[who].name} go and find an army`);
  if (!clause(text, troops > 0)) return;
  add(text, words`lets ${CAST[who].name} march and attack with `);
  add(text, counted(troops, 'troop'));
}

function explainCard(text: Sentence, state: Position, after: Position, action: Action): void {
  const face = FACES[cardOf(action)];
  const seat = state.turn;
  if (clause(text, after.gold[seat] > state.gold[seat] && after.round === state.round))
    add(
      text,
      words`${face.sort === Sort.Value ? 'cashes' : 'plays'} ${face.name} for *${after.gold[seat] - state.gold[seat]}●*`,
    );
  else if (clause(text, face.sort === Sort.Event))
    add(text, words`an event cannot be kept, and ${face.name} does you least harm now`);
  else if (clause(text, face.sort === Sort.Refresh))
    add(text, words`refills the cities of ${REGION_NAMES[face.amount]}`);
  else if (face.aim === Aim.Leader) {
    explainActivation(text, state, characterOf(action));
    if (clause(text, true)) add(text, words`adds ${face.name}`);
  } else if (clause(text, spaceOf(action) !== NONE)) {
    const space = spaceOf(action);
    add(text, words`plays ${face.name} on ${MAP[space].name}`);
    if (clause(text, after.holders[space] === seat && state.holders[space] !== seat))
      add(text, words`takes it without a fight`);
    else if (clause(text, state.targets.includes(space) || attackerAt(state, space) !== NONE))
      add(text, words`changes the battle to come`);
    else if (clause(text, true)) add(text, words`${state.holders[space] === seat ? 'strengthens' : 'weakens'} it`);
  } else if (clause(text, true)) add(text, words`gains ${face.amount} glory with a card that no leader needs`);
}

function explainPurchase(text: Sentence, state: Position, after: Position, action: Action): void {
  const [city, who] = [spaceOf(action), characterOf(action)];
  if (clause(text, Act.tap.is(action)))
    add(
      text,
      words`draws *${state.tracks[city] * richness(state)}●* from ${MAP[city].name}, for a card that you can spare`,
    );
  if (clause(text, Act.raise.is(action)))
    add(text, words`raises ${MAP[city].name} to ${after.tracks[city]}, further from ruin`);
  if (clause(text, Act.wall.is(action))) add(text, words`walls add defence dice to ${MAP[city].name}`);
  if (clause(text, Act.return.is(action))) add(text, words`gives you a kingdom again`);
  if (clause(text, Act.recruit.is(action))) {
    add(text, words`brings ${MAP[city].name} to `);
    add(text, counted(state.troops[city] + Act.recruit.troops(action), 'troop'));
    if (clause(text, commanderAt(state, city) !== NONE))
      add(text, words`${CAST[commanderAt(state, city)].name} is there to lead them`);
  }
  if (!clause(text, who !== NONE)) return;
  if (CAST[who].role === Role.Courtier)
    add(text, words`hiring ${CAST[who].name} adds *${CAST[who].glory}★* every turn from now on`);
  else
    add(text, words`a leader like ${CAST[who].name}, of tactics ${CAST[who].tactics}, can mean one more attack a turn`);
}

export function explain(text: Sentence, state: Position, after: Position, action: Action): void {
  const who = state.leader;
  if (Act.march.is(action)) explainMarch(text, state, Act.march.to(action), Act.march.troops(action));
  else if (Act.attack.is(action)) explainAttack(text, state, Act.attack.target(action), Act.attack.stance(action));
  else if (Act.activate.is(action)) explainActivation(text, state, characterOf(action));
  else if (Act.play.is(action)) explainCard(text, state, after, action);
  else if (clause(text, Act.take.is(action)))
    add(
      text,
      words`takes ${Act.take.count(action)} for gold${escortsFor(state, Act.take.count(action)) > 0 ? ' and troops,' : ''}${isFlood(state) && Act.take.count(action) > 0 ? ', doubled by the flood,' : ''} and ${roomInHand(state) - Act.take.count(action)} for actions`,
    );
  else if (clause(text, Act.stance.is(action)))
    add(text, words`holds the attack to *${shownOdds(declaredOdds(state, who, Act.stance.stance(action), 0))}%*`);
  else if (clause(text, Act.contest.is(action)))
    add(text, words`you are *${checkOdds(-tacticalEdge(state))}%* to win the check, and name a safer stance`);
  else if (clause(text, Act.accept.is(action)))
    add(text, words`a check is only ${checkOdds(-tacticalEdge(state))}% to win, and a surprise would cost troops`);
  else if (clause(text, Act.halt.is(action))) add(text, words`no attack from here is worth the troops`);
  else if (clause(text, Act.pass.is(action) && state.phase === Phase.Resources))
    add(text, words`keeps your ${state.gold[state.turn]}● for a later turn`);
  else explainPurchase(text, state, after, action);
  endClauses(text, 'no card that is left would help you now');
}
