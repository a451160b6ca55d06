// The rules of Six Sided Stout. The numbers in comments are those of docs/games/six-sided-stout.md.
import { pack, unpack } from '../../machine/intrinsics.ts';
import { hasBit, NONE } from '../../machine/numbers.ts';
import { range } from '../../machine/sections.ts';
import {
  actionOf,
  argumentOf,
  DIE,
  firstOf,
  form,
  secondOf,
  squareCells,
  verbOf,
  vocabulary,
} from '../../search/notation.ts';
import { bestSeats, CHANCE, evenWeight, LEGAL, NOBODY, playersOption, type Rules } from '../../search/rules.ts';
import { MOST_PLAYERS } from '../side-by-side.ts';
import { CELLS, EMPTY_GRID, INGREDIENTS, isMalt, judge, SHORE, SIDE, Stuff, touches } from './beer.ts';

export const TURNS = 10;

export enum Verb {
  Market,
  Roast,
  Roll,
  Put,
  End,
}

/** What a turn is spent on. The first three are the market's goods, and have an expert each. */
export enum Errand {
  Malt,
  Hops,
  Yeast,
  RoastPale,
  RoastCaramel,
}

export enum Help {
  None,
  Expert,
  Wild,
}

/** The expert for any ingredient, among the bits of `experts`. */
export const WILD = 3;
export const ALL_GOODS = 0b111;

export enum Phase {
  Choose,
  Roll,
  Place,
  Over,
}

export interface Brewer {
  /** The latest Errand, or NONE. */
  errand: number;
  helped: boolean;
  roastsRunning: number;
  /** Those still to be called, as bits. */
  experts: number;
  /** The goods that are on the grid, as bits. */
  brewed: number;
  /** What the latest roll gave, or moved. */
  gained: number;
  /** By Stuff: hops and yeast waiting to be put down, and malt in storage. */
  readonly stock: Int16Array;
  readonly grid: Int8Array;
}

interface Brewery {
  players: number;
  phase: Phase;
  /** From 0. */
  round: number;
  turn: number;
  readonly dice: Int8Array;
}

export const state: Brewery = { players: 1, phase: Phase.Choose, round: 0, turn: 0, dice: new Int8Array(3) };

export const brewers: readonly Brewer[] = range(MOST_PLAYERS).map(() => ({
  errand: NONE,
  helped: false,
  roastsRunning: 0,
  experts: 0,
  brewed: 0,
  gained: 0,
  stock: new Int16Array(INGREDIENTS),
  grid: new Int8Array(CELLS),
}));

export function errandOf(action: number): Errand {
  return verbOf(action) === Verb.Roast ? Errand.RoastPale + firstOf(action) : firstOf(action);
}

export function errandAction(errand: Errand, help: Help): number {
  return errand < Errand.RoastPale
    ? actionOf(Verb.Market, errand, help, 0)
    : actionOf(Verb.Roast, errand - Errand.RoastPale, 0, 0);
}

function goodOf(stuff: Stuff): Errand {
  return isMalt(stuff) ? Errand.Malt : Errand.Hops + stuff;
}

/** The malt that a roast takes. */
export function sourceOf(roast: Errand): Stuff {
  return Stuff.Pale + roast - Errand.RoastPale;
}

/** Rules 2 and 5. */
function cellRefusal(brewer: Brewer, stuff: Stuff, cell: number): string {
  const grid = brewer.grid;
  if (grid[cell] !== Stuff.Nothing)
    return grid[cell] === Stuff.Water ? 'Nothing goes in the water.' : 'That cell is full.';
  if (brewer.brewed !== 0 && !touches(grid, cell, Stuff.Hops, Stuff.Chocolate))
    return 'It must touch an earlier ingredient along a side. Water connects nothing.';
  if (stuff === Stuff.Yeast && SHORE[cell] === 0 && !touches(grid, cell, Stuff.Yeast, Stuff.Yeast))
    return 'Yeast must touch the water or another yeast.';
  return LEGAL;
}

export function hasRoom(brewer: Brewer, stuff: Stuff): boolean {
  for (let cell = 0; cell < CELLS; cell++) if (cellRefusal(brewer, stuff, cell) === LEGAL) return true;
  return false;
}

/** Hops or yeast that must go down before anything else, or NONE. */
export function waiting(brewer: Brewer): number {
  if (brewer.stock[Stuff.Hops] > 0) return Stuff.Hops;
  return brewer.stock[Stuff.Yeast] > 0 ? Stuff.Yeast : NONE;
}

function loseWhatHasNoRoom(brewer: Brewer): void {
  const stuff = waiting(brewer);
  if (stuff !== NONE && !hasRoom(brewer, stuff)) brewer.stock[stuff] = 0;
}

/** Rule 6: the first two dice count, or with an expert the best two. This is the one that does not. */
export function idleDie(brewer: Brewer): number {
  let idle = 2;
  for (let die = 0; die < 2 && brewer.helped; die++) if (state.dice[die] < state.dice[idle]) idle = die;
  return idle;
}

export function pipsFor(brewer: Brewer): number {
  return state.dice[0] + state.dice[1] + state.dice[2] - state.dice[idleDie(brewer)];
}

/** Rule 2. */
function runErrand(brewer: Brewer): void {
  const pips = pipsFor(brewer);
  if (brewer.errand >= Errand.RoastPale) {
    const source = sourceOf(brewer.errand);
    brewer.gained = Math.min(pips, brewer.stock[source]);
    brewer.stock[source] -= brewer.gained;
    brewer.stock[source + 1] += brewer.gained;
    return;
  }
  brewer.gained = (pips / (brewer.errand + 1)) | 0;
  brewer.stock[brewer.errand === Errand.Malt ? Stuff.Pale : brewer.errand - Errand.Hops] += brewer.gained;
  loseWhatHasNoRoom(brewer);
}

/** True when everyone has had their go. */
function passOn(): boolean {
  state.turn = (state.turn + 1) % state.players;
  return state.turn === 0;
}

function expertOf(action: number): number {
  return secondOf(action) === Help.Wild ? WILD : firstOf(action);
}

function choose(brewer: Brewer, action: number): void {
  brewer.errand = errandOf(action);
  brewer.helped = secondOf(action) !== Help.None;
  brewer.roastsRunning = verbOf(action) === Verb.Roast ? brewer.roastsRunning + 1 : 0;
  if (brewer.helped) brewer.experts &= ~(1 << expertOf(action));
  if (passOn()) state.phase = Phase.Roll;
}

function apply(action: number): void {
  const brewer = brewers[state.turn];
  const verb = verbOf(action);
  if (verb === Verb.Put) {
    brewer.grid[secondOf(action)] = firstOf(action);
    brewer.stock[firstOf(action)]--;
    brewer.brewed |= 1 << goodOf(firstOf(action));
    loseWhatHasNoRoom(brewer);
  } else if (verb === Verb.Roll) {
    for (let die = 0; die < 3; die++) state.dice[die] = argumentOf(action, die) + 1;
    for (let seat = 0; seat < state.players; seat++) runErrand(brewers[seat]);
    state.phase = Phase.Place;
  } else if (verb !== Verb.End) choose(brewer, action);
  else if (passOn()) {
    state.phase = state.round === TURNS - 1 ? Phase.Over : Phase.Choose;
    if (state.phase === Phase.Choose) state.round++;
  }
}

function start(choices: Int32Array): void {
  state.players = 1 + choices[0];
  state.phase = Phase.Choose;
  state.round = 0;
  state.turn = 0;
  state.dice.fill(0);
  for (const brewer of brewers) {
    brewer.errand = NONE;
    brewer.helped = false;
    brewer.roastsRunning = 0;
    brewer.experts = ALL_GOODS | (1 << WILD);
    brewer.brewed = 0;
    brewer.gained = 0;
    brewer.stock.fill(0);
    brewer.grid.set(EMPTY_GRID);
  }
}

function seats(): number {
  return state.players;
}

function toAct(): number {
  if (state.phase === Phase.Over) return NOBODY;
  return state.phase === Phase.Roll ? CHANCE : state.turn;
}

function turn(): number {
  return state.turn;
}

/** Rules 4 and 6. */
function errandRefusal(brewer: Brewer, action: number): string {
  if (verbOf(action) === Verb.Roast) {
    if (brewer.roastsRunning === 2) return 'You cannot roast on three turns running.';
    return brewer.stock[sourceOf(errandOf(action))] > 0 ? LEGAL : 'A roast needs some of that malt in storage.';
  }
  if (brewer.errand === errandOf(action)) return 'You cannot buy the same ingredient on two turns running.';
  return secondOf(action) === Help.None || hasBit(brewer.experts, expertOf(action))
    ? LEGAL
    : 'Each expert works only once.';
}

function refusal(action: number): string {
  const brewer = brewers[state.turn];
  const verb = verbOf(action);
  if (state.phase === Phase.Choose)
    return verb <= Verb.Roast ? errandRefusal(brewer, action) : 'A turn starts with the market or a roast.';
  if (state.phase === Phase.Roll) return verb === Verb.Roll ? LEGAL : 'The dice are rolled next.';
  if (verb < Verb.Put) return 'This turn has had its roll. End it first.';
  if (waiting(brewer) !== NONE && (verb === Verb.End || firstOf(action) !== waiting(brewer)))
    return 'The hops or yeast that you bought must go on the grid first.';
  if (verb === Verb.End) return LEGAL;
  if (brewer.stock[firstOf(action)] === 0) return 'You have none of that to put down.';
  return cellRefusal(brewer, firstOf(action), secondOf(action));
}

const ERRANDS = Int32Array.from(
  new Set(
    range(Errand.RoastCaramel + 1).flatMap((errand) => range(Help.Wild + 1).map((help) => errandAction(errand, help))),
  ),
);
const ROLLS = Int32Array.from(range(216), (n) => actionOf(Verb.Roll, n % 6, Math.floor(n / 6) % 6, Math.floor(n / 36)));

function listPlacements(brewer: Brewer, actions: Int32Array, at: number): number {
  const urgent = waiting(brewer);
  for (let cell = 0; cell < CELLS; cell++) {
    if (cellRefusal(brewer, urgent === NONE ? Stuff.Pale : urgent, cell) !== LEGAL) continue;
    if (urgent !== NONE) actions[at++] = actionOf(Verb.Put, urgent, cell, 0);
    for (let malt = Stuff.Pale; malt <= Stuff.Chocolate && urgent === NONE; malt++)
      if (brewer.stock[malt] > 0) actions[at++] = actionOf(Verb.Put, malt, cell, 0);
  }
  if (urgent === NONE) actions[at++] = Verb.End;
  return at;
}

function list(actions: Int32Array, at: number): number {
  if (state.phase === Phase.Place) return listPlacements(brewers[state.turn], actions, at);
  if (state.phase === Phase.Roll) {
    actions.set(ROLLS, at);
    return at + ROLLS.length;
  }
  for (let i = 0; i < ERRANDS.length && state.phase === Phase.Choose; i++)
    if (errandRefusal(brewers[state.turn], ERRANDS[i]) === LEGAL) actions[at++] = ERRANDS[i];
  return at;
}

/** Rules 7 and 8. */
function score(seat: number): number {
  return brewers[seat].brewed === ALL_GOODS ? judge(brewers[seat].grid) : 0;
}

function winners(): number {
  return bestSeats(state.players, score);
}

function save(words: Int32Array, at: number): number {
  let end = pack(state, words, at);
  for (let seat = 0; seat < state.players; seat++) end = pack(brewers[seat], words, end);
  return end;
}

function load(words: Int32Array, at: number): number {
  let end = unpack(state, words, at);
  for (let seat = 0; seat < state.players; seat++) end = unpack(brewers[seat], words, end);
  return end;
}

function reveals(action: number): boolean {
  return verbOf(action) === Verb.Roll;
}

export const STUFF_NAMES: readonly string[] = ['hops', 'yeast', 'pale', 'caramel', 'chocolate'];
export const GOOD_NAMES: readonly string[] = ['malt', 'hops', 'yeast'];
export const CELL = squareCells(SIDE);

export const RULES: Rules = {
  id: 'six-sided-stout',
  revision: 1,
  options: [playersOption([1, 2, 3, 4])],
  forms: [
    form(
      'market',
      vocabulary('malt, hops or yeast', GOOD_NAMES),
      vocabulary('expert, wild or nothing', ['', 'expert', 'wild']),
    ),
    form('roast', vocabulary('pale or caramel', ['pale', 'caramel'])),
    form('roll', DIE, DIE, DIE),
    form('put', vocabulary('hops, yeast, pale, caramel or chocolate', STUFF_NAMES), CELL),
    form('end'),
  ],
  start,
  seats,
  toAct,
  turn,
  list,
  weight: evenWeight,
  refusal,
  apply,
  score,
  winners,
  save,
  load,
  reveals,
  disguise: null,
};
