// The rules of Six Sided Stout. The numbers in comments are those of docs/games/six-sided-stout.md.
import { bitsOf, hasBit, NONE } from '../../../machine/numbers.ts';
import { range } from '../../../machine/sections.ts';
import type { Frozen } from '../../../machine/whole-values.ts';
import { type Action, formsOf } from '../../../rules/actions.ts';
import {
  bestSeats,
  CHANCE,
  editionOption,
  LEGAL,
  NOBODY,
  playersOption,
  type Rules,
  type Seat,
} from '../../../rules/rules.ts';
import { ANY_INGREDIENT, CELLS, GOODS, MALTS, PONDS, Stuff, touches } from './beer.ts';
import {
  ALL_GOODS,
  beerScore,
  type Brewer,
  create,
  Errand,
  Help,
  isTasting,
  OUTCOMES,
  Phase,
  type Position,
  type State,
  termsOf,
  TURNS,
  WILD,
} from './state.ts';
import { Act, errandAction, errandOf, helpOf, isErrand } from './verbs.ts';

/** Their shores are so good for yeast that the medals would mean nothing. */
const RICH_PONDS = bitsOf(...['fork', 'falls'].map((rich) => PONDS.findIndex(({ name }) => name === rich)));
const FEEDS_YEAST = bitsOf(Stuff.Water, Stuff.Yeast);

/** Rules 2 and 5. */
function cellRefusal(brewer: Frozen<Brewer>, stuff: Stuff, cell: number): string {
  const grid = brewer.grid;
  if (grid[cell] !== Stuff.Nothing)
    return grid[cell] === Stuff.Water ? 'Nothing goes in the water.' : 'That cell is full.';
  if (brewer.brewed !== 0 && !touches(grid, cell, ANY_INGREDIENT))
    return 'It must touch an earlier ingredient along a side. Water connects nothing.';
  if (stuff === Stuff.Yeast && !touches(grid, cell, FEEDS_YEAST)) return 'Yeast must touch the water or another yeast.';
  return LEGAL;
}

export function fits(brewer: Frozen<Brewer>, stuff: Stuff, cell: number): boolean {
  return cellRefusal(brewer, stuff, cell) === LEGAL;
}

export function hasRoom(brewer: Frozen<Brewer>, stuff: Stuff): boolean {
  for (let cell = 0; cell < CELLS; cell++) if (fits(brewer, stuff, cell)) return true;
  return false;
}

/** Hops or yeast that must go down before anything else, or NONE. */
export function waiting(brewer: Frozen<Brewer>): number {
  if (brewer.stock[Stuff.Hops] > 0) return Stuff.Hops;
  return brewer.stock[Stuff.Yeast] > 0 ? Stuff.Yeast : NONE;
}

function loseWhatHasNoRoom(brewer: Brewer): void {
  const stuff = waiting(brewer);
  if (stuff !== NONE && !hasRoom(brewer, stuff)) brewer.stock[stuff] = 0;
}

/** Rule 6: the first two dice count, or with an expert the best two. This is the one that does not. */
export function idleDie(state: Position, brewer: Frozen<Brewer>): number {
  let idle = 2;
  for (let die = 0; die < 2 && brewer.helped; die++) if (state.dice[die] < state.dice[idle]) idle = die;
  return idle;
}

export function pipsFor(state: Position, brewer: Frozen<Brewer>): number {
  return state.dice[0] + state.dice[1] + state.dice[2] - state.dice[idleDie(state, brewer)];
}

/** Rule 2. */
function runErrand(state: Position, brewer: Brewer): void {
  const { takes, gives, pipsEach } = OUTCOMES[brewer.errand];
  brewer.gained = Math.floor(pipsFor(state, brewer) / pipsEach);
  if (takes !== Stuff.Nothing) {
    brewer.gained = Math.min(brewer.gained, brewer.stock[takes]);
    brewer.stock[takes] -= brewer.gained;
  }
  brewer.stock[gives] += brewer.gained;
  loseWhatHasNoRoom(brewer);
}

/** True when everyone has had their go. */
function passOn(state: State): boolean {
  state.turn = (state.turn + 1) % state.players;
  return state.turn === 0;
}

function expertOf(action: Action): number {
  return helpOf(action) === Help.Wild ? WILD : Act.market.good(action);
}

function choose(state: State, brewer: Brewer, action: Action): void {
  brewer.errand = errandOf(action);
  brewer.helped = helpOf(action) !== Help.None;
  brewer.roastsRunning = Act.roast.is(action) ? brewer.roastsRunning + 1 : 0;
  if (brewer.helped) brewer.experts &= ~(1 << expertOf(action));
  if (passOn(state)) state.phase = Phase.Roll;
}

function deal(state: State, action: Action): void {
  const { dealsEach, favours } = termsOf(state);
  for (const [seat, { contest, grid }] of state.brewers.entries()) {
    if (dealsEach && seat !== state.turn) continue;
    contest.pond = Act.deal.pond(action);
    contest.favourite = Act.deal.favourite(action);
    contest.favour = favours[contest.favourite];
    grid.set(PONDS[contest.pond].grid);
  }
  if (!dealsEach || passOn(state)) state.phase = Phase.Choose;
}

function endTurn(state: State, brewer: Brewer): void {
  if (isTasting(state)) brewer.tasted += beerScore(brewer);
  if (!passOn(state)) return;
  state.phase = state.round === TURNS - 1 ? Phase.Over : Phase.Choose;
  if (state.phase === Phase.Choose) state.round++;
}

function apply(state: State, action: Action): void {
  const brewer = state.brewers[state.turn];
  if (Act.put.is(action)) {
    brewer.grid[Act.put.cell(action)] = Act.put.stuff(action);
    brewer.stock[Act.put.stuff(action)]--;
    brewer.brewed |= 1 << GOODS[Act.put.stuff(action)];
    loseWhatHasNoRoom(brewer);
  } else if (Act.roll.is(action)) {
    state.dice[0] = Act.roll.first(action);
    state.dice[1] = Act.roll.second(action);
    state.dice[2] = Act.roll.third(action);
    for (let seat = 0; seat < state.players; seat++) runErrand(state, state.brewers[seat]);
    state.phase = Phase.Place;
  } else if (Act.deal.is(action)) deal(state, action);
  else if (Act.end.is(action)) endTurn(state, brewer);
  else choose(state, brewer, action);
}

function start(state: State, [players, edition]: Int32Array): void {
  state.edition = edition;
  if (termsOf(state).hasDeal) state.phase = Phase.Deal;
  state.players = 1 + players;
}

function toAct(state: Position): Seat {
  if (state.phase === Phase.Over) return NOBODY;
  return state.phase === Phase.Roll || state.phase === Phase.Deal ? CHANCE : state.turn;
}

/** Rules 4 and 6. */
function errandRefusal(brewer: Frozen<Brewer>, action: Action): string {
  if (Act.roast.is(action)) {
    if (brewer.roastsRunning === 2) return 'You cannot roast on three turns running.';
    return brewer.stock[Act.roast.malt(action)] > 0 ? LEGAL : 'A roast needs some of that malt in storage.';
  }
  if (brewer.errand === errandOf(action)) return 'You cannot buy the same ingredient on two turns running.';
  return helpOf(action) === Help.None || hasBit(brewer.experts, expertOf(action))
    ? LEGAL
    : 'Each expert works only once.';
}

/** With the same deal and the same dice, one brewer could copy another. Yeast is no fair deal: it wins for an expert, and loses for others. */
function dealRefusal(state: Position, action: Action): string {
  if (!Act.deal.is(action)) return 'The revised game starts with a deal.';
  if (termsOf(state).dealsEach && Act.deal.favourite(action) === Errand.Yeast) {
    if (state.players > 1) return 'With company, the favourite is malt or hops.';
    if (hasBit(RICH_PONDS, Act.deal.pond(action))) return 'Yeast is never the favourite at the fork or the falls.';
  }
  let alike = 0;
  for (let seat = 0; seat < state.turn; seat++) {
    const { pond, favourite } = state.brewers[seat].contest;
    if (pond === Act.deal.pond(action)) return 'No two brewers have the same water.';
    if (favourite === Act.deal.favourite(action)) alike++;
  }
  return alike * 2 < state.players ? LEGAL : 'Malt and hops are shared out evenly as favourites.';
}

function refusal(state: Position, action: Action): string {
  const brewer = state.brewers[state.turn];
  if (state.phase === Phase.Deal) return dealRefusal(state, action);
  if (Act.deal.is(action)) return 'Only the revised game has a deal, at its start.';
  if (state.phase === Phase.Choose)
    return isErrand(action) ? errandRefusal(brewer, action) : 'A turn starts with the market or a roast.';
  if (state.phase === Phase.Roll) return Act.roll.is(action) ? LEGAL : 'The dice are rolled next.';
  if (isErrand(action) || Act.roll.is(action)) return 'This turn has had its roll. End it first.';
  if (waiting(brewer) !== NONE && (Act.end.is(action) || Act.put.stuff(action) !== waiting(brewer)))
    return 'The hops or yeast that you bought must go on the grid first.';
  if (Act.end.is(action)) return LEGAL;
  if (brewer.stock[Act.put.stuff(action)] === 0) return 'You have none of that to put down.';
  return cellRefusal(brewer, Act.put.stuff(action), Act.put.cell(action));
}

const ERRANDS = Int32Array.from(
  new Set(
    OUTCOMES.flatMap((_, errand) => [Help.None, Help.Expert, Help.Wild].map((help) => errandAction(errand, help))),
  ),
);
const ROLLS = Int32Array.from(range(216), (n) =>
  Act.roll.of(1 + (n % 6), 1 + (Math.floor(n / 6) % 6), 1 + Math.floor(n / 36)),
);

const DEALS = Int32Array.from(range(PONDS.length * 3), (n) => Act.deal.of(Math.floor(n / 3), n % 3));

function listPlacements(brewer: Frozen<Brewer>, actions: Int32Array, at: number): number {
  const urgent = waiting(brewer);
  for (let cell = 0; cell < CELLS; cell++) {
    if (cellRefusal(brewer, urgent === NONE ? Stuff.Pale : urgent, cell) !== LEGAL) continue;
    if (urgent !== NONE) actions[at++] = Act.put.of(urgent, cell);
    else for (const malt of MALTS) if (brewer.stock[malt] > 0) actions[at++] = Act.put.of(malt, cell);
  }
  if (urgent === NONE) actions[at++] = Act.end.of();
  return at;
}

function list(state: Position, actions: Int32Array, at: number): number {
  if (state.phase === Phase.Place) return listPlacements(state.brewers[state.turn], actions, at);
  if (state.phase === Phase.Roll) {
    actions.set(ROLLS, at);
    return at + ROLLS.length;
  }
  for (let i = 0; i < DEALS.length && state.phase === Phase.Deal; i++)
    if (dealRefusal(state, DEALS[i]) === LEGAL) actions[at++] = DEALS[i];
  for (let i = 0; i < ERRANDS.length && state.phase === Phase.Choose; i++)
    if (errandRefusal(state.brewers[state.turn], ERRANDS[i]) === LEGAL) actions[at++] = ERRANDS[i];
  return at;
}

function score(state: Position, seat: Seat): number {
  const brewer = state.brewers[seat];
  return brewer.brewed === ALL_GOODS ? beerScore(brewer) + brewer.tasted + brewer.goodwill : 0;
}

function winners(state: Position): number {
  return bestSeats(state.players, (seat) => score(state, seat));
}

function reveals(action: Action): boolean {
  return Act.roll.is(action);
}

const HEAD_START_POINTS = Int8Array.of(15, 30, 45, 60, 90);

function giveHeadStart(state: State, seat: Seat, step: number): void {
  state.brewers[seat].goodwill = HEAD_START_POINTS[step - 1];
}

export const RULES: Rules<State> = {
  id: 'six-sided-stout',
  revision: 1,
  options: [
    playersOption([1, 2, 3, 4]),
    editionOption(
      'The water is always the same, and yeast scores as a group, so a ring of it is best.',
      'Each deal has its own water, and an ingredient that the judges score treble.',
      'Each brewer has their own water, and an ingredient that the judges like. Two tastings on the way count too.',
    ),
  ],
  headStarts: Array.from(HEAD_START_POINTS, (points) => `${points} points`),
  forms: formsOf(Act),
  create,
  start,
  giveHeadStart,
  seats: (state) => state.players,
  toAct,
  turn: (state) => state.turn,
  list,
  weight: null,
  refusal,
  apply,
  score,
  winners,
  reveals,
  disguise: null,
};
