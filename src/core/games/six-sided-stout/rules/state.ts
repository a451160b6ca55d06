// A position in Six Sided Stout, and the plain questions that can be asked of it.
import { hasBit, NONE } from '../../../machine/numbers.ts';
import { range } from '../../../machine/sections.ts';
import type { Frozen } from '../../../machine/whole-values.ts';
import type { Seat } from '../../../rules/rules.ts';
import { type Contest, INGREDIENTS, judge, MALTS, PONDS, Stuff } from './beer.ts';
import { type Terms, TERMS } from './terms.ts';

const MOST_PLAYERS = 4;
export const TURNS = 10;

/** What a turn is spent on. The first three are the market's goods, and have an expert each. */
export enum Errand {
  Malt,
  Hops,
  Yeast,
  RoastPale,
  RoastCaramel,
}

interface Outcome {
  /** The malt that a roast takes, or Nothing. */
  readonly takes: Stuff;
  readonly gives: Stuff;
  readonly pipsEach: number;
}

/** Rule 2, by Errand. */
export const OUTCOMES: readonly Outcome[] = [
  { takes: Stuff.Nothing, gives: Stuff.Pale, pipsEach: 1 },
  { takes: Stuff.Nothing, gives: Stuff.Hops, pipsEach: 2 },
  { takes: Stuff.Nothing, gives: Stuff.Yeast, pipsEach: 3 },
  { takes: Stuff.Pale, gives: Stuff.Caramel, pipsEach: 1 },
  { takes: Stuff.Caramel, gives: Stuff.Chocolate, pipsEach: 1 },
];

export function isRoast(errand: Errand): boolean {
  return OUTCOMES[errand].takes !== Stuff.Nothing;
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
  Deal,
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
  /** The points of a head start. */
  goodwill: number;
  /** The points from tastings so far. */
  tasted: number;
  readonly contest: Contest;
  /** By Stuff: hops and yeast waiting to be put down, and malt in storage. */
  readonly stock: Int16Array;
  readonly grid: Int8Array;
}

export interface State {
  players: number;
  /** Which of TERMS. */
  edition: number;
  phase: Phase;
  /** From 0. */
  round: number;
  turn: Seat;
  readonly dice: Int8Array;
  readonly brewers: readonly Brewer[];
}

export type Position = Frozen<State>;

export function create(): State {
  return {
    players: 1,
    edition: 0,
    phase: Phase.Choose,
    round: 0,
    turn: 0,
    dice: new Int8Array(3),
    brewers: range(MOST_PLAYERS).map(() => ({
      errand: NONE,
      helped: false,
      roastsRunning: 0,
      experts: ALL_GOODS | (1 << WILD),
      brewed: 0,
      gained: 0,
      goodwill: 0,
      tasted: 0,
      contest: { pond: 0, favourite: NONE, favour: 1 },
      stock: new Int16Array(INGREDIENTS),
      grid: PONDS[0].grid.slice(),
    })),
  };
}

export function termsOf(state: Position): Terms {
  return TERMS[state.edition];
}

/** Of the brewer in turn. */
export function contestOf(state: Position): Frozen<Contest> {
  return state.brewers[state.turn].contest;
}

/** The turns from a round on, as bits from that one, after which the beer is scored. The last is among them. */
export function judgingsFrom(state: Position, round: number): number {
  return (termsOf(state).tastings | (1 << (TURNS - 1))) >> round;
}

export function isTasting(state: Position): boolean {
  return hasBit(termsOf(state).tastings, state.round);
}

/** Rules 7 and 8. */
export function beerScore({ brewed, contest, grid }: Frozen<Brewer>): number {
  return brewed === ALL_GOODS ? judge(contest, grid) : 0;
}

export function storedMalt(brewer: Frozen<Brewer>): number {
  return MALTS.reduce((sum, malt) => sum + brewer.stock[malt], 0);
}

/** The goods, as bits, that are neither on the grid nor in storage. */
export function missingGoods(brewer: Frozen<Brewer>): number {
  return ALL_GOODS & ~brewer.brewed & ~(storedMalt(brewer) > 0 ? 1 << Errand.Malt : 0);
}
