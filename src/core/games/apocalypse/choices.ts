// Who is to act in Apocalypse, and what is legal.
import { NONE } from '../../machine/numbers.ts';
import { actionOf, firstOf, secondOf, thirdOf, verbOf } from '../../search/notation.ts';
import { CHANCE, LEGAL, NOBODY } from '../../search/rules.ts';
import { battleDice, closingRefusal, duelRefusal } from './combat.ts';
import { purchaseRefusal } from './economy.ts';
import { DECK } from './events.ts';
import { ALL, borderRefusal, marchRefusal, readyIn, travelRefusal } from './movement.ts';
import { decider, Phase, state, Verb } from './state.ts';
import { NEIGHBOURS, ZONES } from './world.ts';

function moveAction(from: number, to: number, count: number): number {
  return actionOf(Verb.Move, from, to, count - 1);
}

export function countOf(move: number): number {
  return thirdOf(move) + 1;
}

export function toAct(): number {
  if (state.phase === Phase.Over) return NOBODY;
  const chosen = state.phase === Phase.Strike || (state.phase <= Phase.Move && state.phase !== Phase.Resource);
  return chosen ? decider() : CHANCE;
}

/** For the next roll. The side in turn rolls first. */
export function diceToRoll(): number {
  if (state.phase !== Phase.Battle) return state.phase === Phase.Closing ? 2 : 1;
  return state.firstRoll === 0 ? battleDice(state.turn, state.foe) : battleDice(state.foe, state.turn);
}

function setUpRefusal(verb: Verb, zone: number): string {
  if (state.phase === Phase.FirstHarvesters) {
    if (verb !== Verb.Harvester) return 'Everyone places three harvesters first.';
    return state.harvesters[zone] === NONE ? LEGAL : 'A zone holds one harvester at most.';
  }
  if (verb !== (state.phase === Phase.Home ? Verb.Home : Verb.Portal))
    return 'Each player now places a portal, and then picks a home.';
  return state.harvesters[zone] === state.turn ? LEGAL : 'Choose a zone with a harvester of your own.';
}

export function refusal(action: number): string {
  const verb = verbOf(action);
  const first = firstOf(action);
  if (state.phase < Phase.Resource) return setUpRefusal(verb, first);
  if (state.phase === Phase.Event) {
    if (verb !== Verb.Event) return 'A destroyed building turns up an event first.';
    return state.discards[first] === 0 ? LEGAL : 'That card has been drawn since the deck was shuffled.';
  }
  if (toAct() === CHANCE) {
    if (verb !== Verb.Roll) return 'Dice are rolled next.';
    return first >= diceToRoll() && first <= diceToRoll() * 6 ? LEGAL : 'The dice in this roll cannot make that total.';
  }
  if (verb === Verb.End) return LEGAL;
  if (state.phase === Phase.Build)
    return verb <= Verb.Summon && verb !== Verb.Home
      ? purchaseRefusal(verb, first)
      : 'This is the Build phase: build, summon or end it.';
  if (state.phase === Phase.Move) {
    if (verb === Verb.Move) return marchRefusal(first, secondOf(action), countOf(action));
    return verb === Verb.Travel ? travelRefusal(first) : 'This is the Move phase: move, travel or end it.';
  }
  if (verb === Verb.Close) return closingRefusal();
  return verb === Verb.Duel ? duelRefusal(first) : 'This is the Combat phase: close a portal, duel or end it.';
}

/** The legal ones among a verb's first `count` arguments. */
function listVerb(actions: Int32Array, at: number, verb: Verb, count: number): number {
  for (let i = 0; i < count; i++)
    if (refusal(actionOf(verb, i, 0, 0)) === LEGAL) actions[at++] = actionOf(verb, i, 0, 0);
  return at;
}

function listMarches(actions: Int32Array, at: number): number {
  for (let from = 0; from < ZONES; from++) {
    const ready = Math.min(readyIn(from), ALL);
    for (let i = 0; i < NEIGHBOURS[from].length && ready > 0; i++) {
      if (borderRefusal(from, NEIGHBOURS[from][i]) !== LEGAL) continue;
      for (let count = 1; count <= ready; count++) actions[at++] = moveAction(from, NEIGHBOURS[from][i], count);
    }
  }
  return at;
}

export function list(actions: Int32Array, at: number): number {
  if (state.phase === Phase.Over) return at;
  if (state.phase < Phase.Resource) return listVerb(actions, at, Verb.Harvester + state.phase, ZONES);
  if (state.phase === Phase.Event) return listVerb(actions, at, Verb.Event, DECK.length);
  if (toAct() === CHANCE) return listVerb(actions, at, Verb.Roll, diceToRoll() * 6 + 1);
  actions[at++] = Verb.End;
  if (state.phase === Phase.Move) return listVerb(actions, listMarches(actions, at), Verb.Travel, ZONES);
  if (state.phase === Phase.Strike)
    return listVerb(actions, listVerb(actions, at, Verb.Close, 1), Verb.Duel, state.players);
  const buildings = listVerb(actions, listVerb(actions, at, Verb.Harvester, ZONES), Verb.Portal, ZONES);
  return listVerb(actions, buildings, Verb.Summon, ZONES);
}

function anyLegal(verb: Verb, count: number): boolean {
  for (let i = 0; i < count; i++) if (refusal(actionOf(verb, i, 0, 0)) === LEGAL) return true;
  return false;
}

function canMarch(): boolean {
  for (let from = 0; from < ZONES; from++) {
    if (readyIn(from) === 0) continue;
    for (const to of NEIGHBOURS[from]) if (borderRefusal(from, to) === LEGAL) return true;
  }
  return false;
}

/** Whether the side in turn can do anything but end this phase. */
export function hasChoice(): boolean {
  if (state.phase === Phase.Move) return canMarch() || anyLegal(Verb.Travel, ZONES);
  if (state.phase === Phase.Strike) return anyLegal(Verb.Close, 1) || anyLegal(Verb.Duel, state.players);
  return anyLegal(Verb.Harvester, ZONES) || anyLegal(Verb.Portal, ZONES) || anyLegal(Verb.Summon, ZONES);
}
