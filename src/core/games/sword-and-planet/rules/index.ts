// The rules of Sword and Planet. docs/games/sword-and-planet.md has them in full.
import { type Action, formsOf } from '../../../rules/actions.ts';
import { COIN_WAYS, WAYS } from '../../../rules/dice.ts';
import { bestSeats, editionOption, playersOption, type Rules, type Seat } from '../../../rules/rules.ts';
import { battleDice } from './battle.ts';
import { CARDS, FACES } from './cards.ts';
import { diceToRoll, list, refusal, toAct } from './choices.ts';
import { disguise } from './decks.ts';
import { create, Ending, FREE, gloryOf, type Position, type State, termsOf } from './state.ts';
import { SHORT_TURNS } from './terms.ts';
import { apply, MECHANICAL_MEN } from './turn.ts';
import { Act } from './verbs.ts';
import { CITIES, GUARDIAN, Kind, MAP } from './world.ts';

const CITY_GARRISON = 4;
const CAPITAL_GARRISON = 6;
const FIRST_BARBARIANS = 3;
const SHORT = 1;

function start(state: State, [players, initiative, edition, length]: Int32Array): void {
  state.edition = edition;
  state.lastTurn = length === SHORT ? SHORT_TURNS : termsOf(state).lastTurn;
  state.players = 2 + players;
  state.byActions = initiative === 1;
  state.gathered = FIRST_BARBARIANS;
  for (let card = 0; card < CARDS; card++) state.deck[card] = FACES[card].perPlayer * state.players + FACES[card].extra;
  for (const city of CITIES) {
    state.holders[city] = FREE;
    state.troops[city] = MAP[city].kind === Kind.Capital ? CAPITAL_GARRISON : CITY_GARRISON;
  }
  state.holders[GUARDIAN] = FREE;
  state.troops[GUARDIAN] = MECHANICAL_MEN;
}

/** A battle die hits on 4, 5 or 6. */
function weight(state: Position, action: Action): number {
  if (Act.hits.is(action)) return COIN_WAYS[battleDice(state)][Act.hits.count(action)];
  if (Act.roll.is(action)) return WAYS[diceToRoll(state)][Act.roll.total(action)];
  return Act.draw.is(action) ? state.deck[Act.draw.card(action)] : 1;
}

function winners(state: Position): number {
  return state.ending === Ending.Guardian
    ? 1 << state.holders[GUARDIAN]
    : bestSeats(state.players, (seat) => gloryOf(state, seat));
}

function reveals(action: Action): boolean {
  return Act.draw.is(action) || Act.roll.is(action) || Act.invade.is(action) || Act.hits.is(action);
}

const HEAD_START_GOLD = Int8Array.of(6, 12, 20, 30, 45);

function giveHeadStart(state: State, seat: Seat, step: number): void {
  state.gold[seat] += HEAD_START_GOLD[step - 1];
}

export const RULES: Rules<State> = {
  id: 'sword-and-planet',
  revision: 1,
  options: [
    playersOption([2, 3, 4, 5, 6]),
    {
      key: 'initiative',
      label: 'Initiative',
      choices: [
        { value: 'resource', label: 'Resources', help: 'Whoever holds most resource cards goes first.' },
        { value: 'action', label: 'Actions', help: 'Whoever holds most action cards goes first.' },
      ],
    },
    editionOption(
      'Resource cards bring only gold, and exiles help whoever trails in glory.',
      'Floods double gold on odd turns, the deck withers, and with two a lead is harder to keep.',
      'Each resource card brings a troop too, and exiles help whoever has fewer cities.',
    ),
    {
      key: 'length',
      label: 'Length',
      choices: [
        { value: 'long', label: 'Long', help: 'Up to 9 turns, or 16 in the classic edition.' },
        { value: 'short', label: 'Short', help: `${SHORT_TURNS} turns: about 20 minutes for two.` },
      ],
      offered: SHORT,
      isAddition: true,
    },
  ],
  headStarts: Array.from(HEAD_START_GOLD, (gold) => `${gold} gold`),
  forms: formsOf(Act),
  create,
  start,
  giveHeadStart,
  seats: (state) => state.players,
  toAct,
  turn: (state) => state.turn,
  list,
  weight,
  refusal,
  apply,
  score: gloryOf,
  winners,
  reveals,
  disguise,
};
