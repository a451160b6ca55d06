// Who is to act in Apocalypse, and what is legal.
import { bitsOf, hasBit, NONE } from '../../../machine/numbers.ts';
import { type Action, actionOf, type Verb, verbOf } from '../../../rules/actions.ts';
import { lotsRefusal } from '../../../rules/lots.ts';
import { CHANCE, LEGAL, NOBODY, type Seat } from '../../../rules/rules.ts';
import { battleDice, closingRefusal, duelRefusal } from './combat.ts';
import { BUILDING_PRICE, harvesterPrice, ON_A_SHRINE, purchaseRefusal } from './economy.ts';
import { DECK } from './events.ts';
import { borderRefusal, marchRefusal, readyIn, travelRefusal } from './movement.ts';
import { decider, isEnemy, isSettingUp, isShrine, Phase, type Position, termsOf, troopsOf } from './state.ts';
import { Act, ALL, inZone, isPurchase, zoneOf } from './verbs.ts';
import { NEIGHBOURS, ZONES } from './world.ts';

const ROLLED = bitsOf(Phase.Resource, Phase.Battle, Phase.Duel, Phase.Closing, Phase.Event, Phase.Lots);

export function toAct(state: Position): Seat {
  if (state.phase === Phase.Over) return NOBODY;
  return hasBit(ROLLED, state.phase) ? CHANCE : decider(state);
}

/** What is put down next in the set-up. */
export function setUpVerb(state: Position): Verb {
  if (state.phase === Phase.FirstHarvesters) return Act.harvester.verb;
  return state.phase === Phase.FirstPortal ? Act.portal.verb : Act.home.verb;
}

/** For the next roll. The side in turn rolls first. */
export function diceToRoll(state: Position): number {
  if (state.phase !== Phase.Battle) return state.phase === Phase.Closing ? 2 : 1;
  return state.firstRoll === 0 ? battleDice(state, state.turn, state.foe) : battleDice(state, state.foe, state.turn);
}

function bordersRival(state: Position, zone: number): boolean {
  return NEIGHBOURS[zone].some((other) => isEnemy(state, state.harvesters[other]));
}

function hasRoomApart(state: Position): boolean {
  return state.harvesters.some((owner, zone) => owner === NONE && !isShrine(state, zone) && !bordersRival(state, zone));
}

function setUpRefusal(state: Position, action: Action): string {
  const verb = verbOf(action);
  const zone = zoneOf(action);
  if (state.phase === Phase.FirstHarvesters) {
    if (!Act.harvester.is(action)) return 'Everyone places three harvesters first.';
    if (isShrine(state, zone)) return ON_A_SHRINE;
    if (state.harvesters[zone] !== NONE) return 'A zone holds one harvester at most.';
    const crowds = termsOf(state).keepsApart && bordersRival(state, zone) && hasRoomApart(state);
    return crowds ? "A first harvester cannot go next to a rival's while there is other room." : LEGAL;
  }
  if (verb !== setUpVerb(state)) return 'Each player now places a portal, and then picks a home.';
  return state.harvesters[zone] === state.turn ? LEGAL : 'Choose a zone with a harvester of your own.';
}

export function refusal(state: Position, action: Action): string {
  if (state.phase === Phase.Lots || Act.lots.is(action))
    return lotsRefusal(state.phase === Phase.Lots, Act.lots.is(action) ? Act.lots.seat(action) : NONE, state.players);
  if (isSettingUp(state)) return setUpRefusal(state, action);
  if (state.phase === Phase.Event) {
    if (!Act.event.is(action)) return 'A destroyed building turns up an event first.';
    return state.discards[Act.event.card(action)] === 0
      ? LEGAL
      : 'That card has been drawn since the deck was shuffled.';
  }
  if (toAct(state) === CHANCE) {
    if (!Act.roll.is(action)) return 'Dice are rolled next.';
    const total = Act.roll.total(action);
    return total >= diceToRoll(state) && total <= diceToRoll(state) * 6
      ? LEGAL
      : 'The dice in this roll cannot make that total.';
  }
  if (Act.end.is(action)) return LEGAL;
  if (state.phase === Phase.Build)
    return isPurchase(action) ? purchaseRefusal(state, action) : 'This is the Build phase: build, summon or end it.';
  if (state.phase === Phase.Move) {
    if (Act.move.is(action))
      return marchRefusal(state, Act.move.from(action), Act.move.to(action), Act.move.troops(action));
    return Act.travel.is(action)
      ? travelRefusal(state, zoneOf(action))
      : 'This is the Move phase: move, travel or end it.';
  }
  if (Act.close.is(action)) return closingRefusal(state);
  return Act.duel.is(action)
    ? duelRefusal(state, Act.duel.foe(action))
    : 'This is the Combat phase: close a portal, duel or end it.';
}

/** The legal ones among a verb's first `count` arguments. */
function listVerb(state: Position, actions: Int32Array, at: number, verb: Verb, count: number): number {
  for (let i = 0; i < count; i++)
    if (refusal(state, actionOf(verb, i, 0, 0)) === LEGAL) actions[at++] = actionOf(verb, i, 0, 0);
  return at;
}

/** Only a zone with troops or the avatar of the side in turn is worth asking about. */
function mayBuy(state: Position, action: Action): boolean {
  const zone = zoneOf(action);
  if (troopsOf(state, state.turn, zone) === 0 && state.avatars[state.turn] !== zone) return false;
  return purchaseRefusal(state, action) === LEGAL;
}

function listPurchases(state: Position, actions: Int32Array, at: number, verb: Verb): number {
  for (let zone = 0; zone < ZONES; zone++) if (mayBuy(state, inZone(verb, zone))) actions[at++] = inZone(verb, zone);
  return at;
}

function listTravels(state: Position, actions: Int32Array, at: number): number {
  for (let zone = 0; zone < ZONES && !state.travelled; zone++)
    if (travelRefusal(state, zone) === LEGAL) actions[at++] = Act.travel.of(zone);
  return at;
}

function listMarches(state: Position, actions: Int32Array, at: number): number {
  for (let from = 0; from < ZONES; from++) {
    const ready = Math.min(readyIn(state, from), ALL);
    for (let i = 0; i < NEIGHBOURS[from].length && ready > 0; i++) {
      if (borderRefusal(state, from, NEIGHBOURS[from][i]) !== LEGAL) continue;
      for (let count = 1; count <= ready; count++) actions[at++] = Act.move.of(from, NEIGHBOURS[from][i], count);
    }
  }
  return at;
}

export function list(state: Position, actions: Int32Array, at: number): number {
  if (state.phase === Phase.Over) return at;
  if (isSettingUp(state)) return listVerb(state, actions, at, setUpVerb(state), ZONES);
  if (state.phase === Phase.Lots) return listVerb(state, actions, at, Act.lots.verb, state.players);
  if (state.phase === Phase.Event) return listVerb(state, actions, at, Act.event.verb, DECK.length);
  if (toAct(state) === CHANCE) return listVerb(state, actions, at, Act.roll.verb, diceToRoll(state) * 6 + 1);
  actions[at++] = Act.end.of();
  if (state.phase === Phase.Move) return listTravels(state, actions, listMarches(state, actions, at));
  if (state.phase === Phase.Strike)
    return listVerb(state, actions, listVerb(state, actions, at, Act.close.verb, 1), Act.duel.verb, state.players);
  if (state.souls[state.turn] >= harvesterPrice(state)) at = listPurchases(state, actions, at, Act.harvester.verb);
  if (state.souls[state.turn] >= BUILDING_PRICE) at = listPurchases(state, actions, at, Act.portal.verb);
  return listPurchases(state, actions, at, Act.summon.verb);
}

function anyLegal(state: Position, verb: Verb, count: number): boolean {
  for (let i = 0; i < count; i++) if (refusal(state, actionOf(verb, i, 0, 0)) === LEGAL) return true;
  return false;
}

function canMarch(state: Position): boolean {
  for (let from = 0; from < ZONES; from++) {
    if (readyIn(state, from) > 0 && NEIGHBOURS[from].some((to) => borderRefusal(state, from, to) === LEGAL))
      return true;
  }
  return false;
}

function canTravel(state: Position): boolean {
  for (let zone = 0; zone < ZONES && !state.travelled; zone++) if (travelRefusal(state, zone) === LEGAL) return true;
  return false;
}

function canBuy(state: Position, verb: Verb): boolean {
  for (let zone = 0; zone < ZONES; zone++) if (mayBuy(state, inZone(verb, zone))) return true;
  return false;
}

/** Whether the side in turn can do anything but end this phase. */
export function hasChoice(state: Position): boolean {
  if (state.phase === Phase.Move) return canTravel(state) || canMarch(state);
  if (state.phase === Phase.Strike)
    return anyLegal(state, Act.close.verb, 1) || anyLegal(state, Act.duel.verb, state.players);
  if (state.souls[state.turn] === 0 && harvesterPrice(state) > 0) return false;
  return canBuy(state, Act.summon.verb) || canBuy(state, Act.harvester.verb) || canBuy(state, Act.portal.verb);
}
