// What the master's networks are shown of Six Sided Stout: a brewer's store and experts, and what each empty cell offers.
import curvesText from '../../../../../assets/six-sided-stout/curves.txt';
import networkText from '../../../../../assets/six-sided-stout/network.txt';
import tempersText from '../../../../../assets/six-sided-stout/tempers.txt';
import { countBits, lowestBit, NONE } from '../../../machine/numbers.ts';
import { range } from '../../../machine/sections.ts';
import type { Frozen } from '../../../machine/whole-values.ts';
import type { Seat } from '../../../rules/rules.ts';
import { readCurves } from '../../../search/curves.ts';
import { Inputs, see, seeOneOf } from '../../../search/inputs.ts';
import { POINT, type Senses } from '../../../search/judge.ts';
import { readNetworks, readTempers } from '../../../search/network.ts';
import {
  CELLS,
  contacts,
  HOP_POINTS,
  INGREDIENTS,
  judge,
  MALT_POINTS,
  NEIGHBOURS,
  PONDS,
  Stuff,
} from '../rules/beer.ts';
import { RULES } from '../rules/index.ts';
import {
  ALL_GOODS,
  type Brewer,
  Errand,
  judgingsFrom,
  Phase,
  type Position,
  type State,
  storedMalt,
  termsOf,
  TURNS,
} from '../rules/state.ts';

/** Where a brewer is in its turn. */
enum Step {
  Choosing,
  Rolling,
  Placing,
  Count,
}

const ERRANDS = 5;
const STOCKS = 13;
/** What the yeast beside a cell would give a malt there, in classes. */
const FERMENTS = 7;
const SHORES = 3;

const inputs = new Inputs();
const TIME = inputs.add(TURNS * Step.Count + 1);
const ERRAND = inputs.add(2 * ERRANDS * 2);
const ROASTS = inputs.add(3);
const EXPERTS = inputs.add(4);
const STOCK = inputs.add(INGREDIENTS * STOCKS);
const STOCK_AMOUNT = inputs.add(INGREDIENTS);
const BREWED = inputs.add(8);
const POND = inputs.add(PONDS.length);
const ROOM = inputs.add(CELLS);
const SPARE = inputs.add(25);
/** An empty cell as a place for malt: by the hops, yeast and empty cells beside it. */
const FOR_MALT = inputs.add(5 * FERMENTS * 3);
/** As a place for hops or yeast: by its shore, whether it is in reach, the empty cells beside it and the malt. */
const FOR_OTHERS = inputs.add(SHORES * 2 * 5 * 4);
/** In the classic game: each cell with yeast, and each with anything else. */
const LAID = inputs.add(CELLS * 2);
/** What the store would score if it were put down now, and what the best three cells would give hops, and yeast. */
const STORED_WORTH = inputs.add();
const BEST_FOR_HOPS = inputs.add(3);
const BEST_FOR_YEAST = inputs.add(3);
const FERMENT = inputs.add();
/** In the classic game, the sides on which the best group of yeast meets the water. */
const CONTACTS = inputs.add(9);

const FERMENT_CLASS = Int8Array.from(range(64), (sides) => (sides < 6 ? sides : 6));
const CLASSIC_FERMENT_CLASS = Int8Array.from(range(64), (sides) =>
  [0, 2, 4, 7, 10, 16, 64].findIndex((most) => sides <= most),
);

/** By Stuff, what it adds to a neighbour's sum: four bits for each of empty cells, hops, yeast and ingredients, and then the points of malt for hops, and for yeast. */
const SIGNS = Int32Array.from(range(Stuff.Nothing + 1), (stuff) =>
  [
    stuff === Stuff.Nothing,
    stuff === Stuff.Hops,
    stuff === Stuff.Yeast,
    stuff < INGREDIENTS,
    HOP_POINTS[stuff],
    MALT_POINTS[stuff],
  ].reduce((signs: number, count, field) => signs + (Number(count) << (field * 4)), 0),
);

/** For each empty cell, best first, what its neighbours would give pale malt; and what they would give chocolate. */
const forPale = new Int16Array(CELLS);
const forChocolate = new Int16Array(CELLS);
const forHops = new Int16Array(CELLS);
const forYeast = new Int16Array(CELLS);

function insert(values: Int16Array, count: number, most: number, value: number): void {
  if (count >= most && values[most - 1] >= value) return;
  let place = Math.min(count, most - 1);
  for (; place > 0 && values[place - 1] < value; place--) values[place] = values[place - 1];
  values[place] = value;
}

/** Returns the number of empty cells. */
function seeCells(state: Position, { grid, brewed, contest }: Frozen<Brewer>, stored: number): number {
  const { shore } = PONDS[contest.pond];
  const hopsWorth = contest.favourite === Errand.Hops ? contest.favour : 1;
  const yeastWorth = contest.favourite === Errand.Yeast ? contest.favour : 1;
  let [room, ferments] = [0, 0];
  for (let cell = 0; cell < CELLS; cell++) {
    if (grid[cell] !== Stuff.Nothing) {
      if (!termsOf(state).hasDeal && grid[cell] !== Stuff.Water)
        see(LAID + cell * 2 + Number(grid[cell] === Stuff.Yeast));
      continue;
    }
    let [signs, ferment] = [0, 0];
    for (const other of NEIGHBOURS[cell]) {
      signs += SIGNS[grid[other]];
      if (grid[other] === Stuff.Yeast) ferment += termsOf(state).hasDeal ? shore[other] : contacts[other];
    }
    const [gaps, hops, hopPoints, maltPoints] = [signs & 15, (signs >> 4) & 15, (signs >> 16) & 15, signs >> 20];
    const isInReach = brewed === 0 || (signs & 0xf000) !== 0;
    const malts = ((signs >> 12) & 15) - hops - ((signs >> 8) & 15);
    if (hops + ferment > 0)
      see(
        FOR_MALT +
          (hops * FERMENTS + (termsOf(state).hasDeal ? FERMENT_CLASS : CLASSIC_FERMENT_CLASS)[ferment]) * 3 +
          Math.min(gaps, 2),
      );
    see(FOR_OTHERS + ((Math.min(shore[cell], SHORES - 1) * 2 + Number(isInReach)) * 5 + gaps) * 4 + Math.min(malts, 3));
    ferments += ferment;
    if (stored > 0) {
      insert(forPale, room, stored, hops * 3 * hopsWorth + ferment * yeastWorth);
      insert(forChocolate, room, stored, hops * hopsWorth + ferment * (termsOf(state).hasDeal ? 5 * yeastWorth : 1));
    }
    insert(forHops, room, 3, isInReach ? hopPoints + gaps * 2 : 0);
    insert(forYeast, room, 3, isInReach ? shore[cell] * (maltPoints + gaps * 3) : 0);
    room++;
  }
  see(FERMENT, ferments);
  for (let i = 0; i < Math.min(room, 3); i++) {
    see(BEST_FOR_HOPS + i, forHops[i]);
    see(BEST_FOR_YEAST + i, forYeast[i]);
  }
  return room;
}

/** Roughly: the darkest malt goes where dark malt does best, and as many of the best cells are left for the pale. */
function storedWorth({ stock, contest }: Frozen<Brewer>, room: number): number {
  const maltWorth = contest.favourite === Errand.Malt ? contest.favour : 1;
  let [worth, place] = [0, 0];
  for (let malt = Stuff.Chocolate; malt >= Stuff.Pale; malt--) {
    const darkness = malt - Stuff.Pale;
    for (let i = 0; i < stock[malt] && place < room; i++, place++)
      worth +=
        MALT_POINTS[malt] * maltWorth + ((forChocolate[place] * darkness + forPale[place] * (2 - darkness)) >> 1);
  }
  return worth;
}

function describe(state: Position, seat: Seat): number {
  const brewer = state.brewers[seat];
  const { contest } = brewer;
  const hasGone = seat < state.turn;
  const round = state.round + Number(state.phase === Phase.Place && hasGone);
  if (round === TURNS) return RULES.score(state, seat) * POINT;
  let step = state.phase === Phase.Roll || (state.phase === Phase.Choose && hasGone) ? Step.Rolling : Step.Choosing;
  if (state.phase === Phase.Place && !hasGone) step = Step.Placing;
  const points = judge(contest, brewer.grid);
  see(TIME + (state.phase === Phase.Deal ? TURNS * Step.Count : round * Step.Count + step));
  if (brewer.errand !== NONE)
    see(
      ERRAND +
        (Number(step === Step.Rolling) * ERRANDS + brewer.errand) * 2 +
        Number(step === Step.Rolling && brewer.helped),
    );
  see(ROASTS + brewer.roastsRunning);
  for (let left = brewer.experts; left !== 0; left &= left - 1) see(EXPERTS + lowestBit(left));
  for (let stuff = 0; stuff < INGREDIENTS; stuff++) {
    if (brewer.stock[stuff] > 0) seeOneOf(STOCK + stuff * STOCKS, STOCKS, brewer.stock[stuff] - 1);
    see(STOCK_AMOUNT + stuff, brewer.stock[stuff]);
  }
  see(BREWED + brewer.brewed);
  if (termsOf(state).hasDeal) see(POND + contest.pond);
  else
    seeOneOf(
      CONTACTS,
      9,
      contacts.reduce((most, sides) => Math.max(most, sides), 0),
    );
  const stored = storedMalt(brewer);
  const room = seeCells(state, brewer, Math.min(stored, CELLS));
  see(ROOM + room);
  seeOneOf(SPARE, 25, room - stored - brewer.stock[Stuff.Hops] - brewer.stock[Stuff.Yeast] + 4);
  const promised = storedWorth(brewer, room);
  see(STORED_WORTH, promised >> 2);
  const judgings = judgingsFrom(state, round);
  const isMissed = (judgings & 1) === 1 && round < TURNS - 1 && brewer.brewed !== ALL_GOODS;
  const sure = points * (countBits(judgings) - Number(isMissed)) + promised;
  return (sure + brewer.tasted + brewer.goodwill) * POINT;
}

export const SENSES: Senses<State> = {
  networks: readNetworks(
    networkText,
    ['classic', 'malt', 'hops', 'yeast', 'tasted malt', 'tasted hops', 'tasted yeast'],
    inputs.count,
    48,
  ),
  networkOf: (state, seat) =>
    termsOf(state).hasDeal ? state.edition * 3 - 2 + Math.max(state.brewers[seat].contest.favourite, 0) : 0,
  tempers: readTempers(tempersText),
  curves: readCurves(curvesText),
  variantOf: (state) => state.edition,
  describe,
  outcome: (state, seat) => RULES.score(state, seat) * POINT,
  stageOf: (state) => state.round * 3 + (state.phase === Phase.Deal ? 0 : Math.min(state.phase, Phase.Place)),
  isTally: true,
  isApart: () => true,
};
