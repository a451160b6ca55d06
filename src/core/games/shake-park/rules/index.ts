// The rules of Shake Park. The numbers in comments are those of docs/games/shake-park.md.
import { hasBit, NONE } from '../../../machine/numbers.ts';
import { range } from '../../../machine/sections.ts';
import type { Frozen } from '../../../machine/whole-values.ts';
import { type Action, formsOf, verbOf } from '../../../rules/actions.ts';
import { listLots, lotsRefusal } from '../../../rules/lots.ts';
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
import {
  ATTRACTIONS,
  busyCrowd,
  busyWith,
  chitAt,
  create,
  crowdAt,
  hasBusyTurns,
  isRace,
  leftovers,
  NEIGHBOURS,
  type Park,
  Phase,
  type Position,
  PUBLICITY_CUSTOMERS,
  PUBLICITY_PRICE,
  Resource,
  RESOURCES,
  ROAD_METAL,
  ROAD_WOOD,
  Site,
  SITES,
  type State,
  stockOf,
  termsOf,
  TRADE_PRICE,
  TURNS,
} from './state.ts';
import { Tiebreak } from './terms.ts';
import { Act, chitOf, paidBy } from './verbs.ts';

/** The chits are 1 1 1 2 2 2 3 3 4: this has a hex digit for how many there are of each. */
const CHIT_COUNTS = 0x1233;

function isDeal(action: Action): boolean {
  let counts = 0;
  for (let site = 0; site < SITES; site++) counts += 1 << ((chitOf(action, site) - 1) * 4);
  return counts === CHIT_COUNTS;
}

const DEALS = Int32Array.from(
  range(64).flatMap((top) =>
    range(64 * 64)
      .map((rest) => Act.chits.of(top, rest >> 6, rest & 63))
      .filter(isDeal),
  ),
);

/** Names a deal's rows, whatever their order and the order within them. Two rows settle the third. */
function rowsOf(deal: Action): number {
  let least = 0xff;
  let most = 0;
  for (let first = 0; first < SITES; first += 3) {
    let row = 0;
    for (let site = first; site < first + 3; site++) row += 1 << ((chitOf(deal, site) - 1) * 2);
    least = Math.min(least, row);
    most = Math.max(most, row);
  }
  return (most << 8) | least;
}

function rowOfFour(deal: Action): number {
  let site = 0;
  while (chitOf(deal, site) !== 4) site++;
  return Math.trunc(site / 3);
}

/** By deal. Working these out for all 5,040 would take a Wii more than a frame. */
const DEALT_ROWS = Uint16Array.from(DEALS, rowsOf);
const DEALT_FOURS = Uint8Array.from(DEALS, rowOfFour);

/** The rows, as bits, in which the seat in turn cannot have its 4. Parks that were alike would be built alike, and tie. */
function takenRows(state: Position): number {
  let rows = 0;
  for (let seat = 0; seat < state.turn && state.turn < 3; seat++)
    rows |= 1 << Math.trunc(state.parks[seat].chits.indexOf(4) / 3);
  return rows;
}

function dealRefusal(state: Position, deal: Action): string {
  if (state.turn > 0 && rowsOf(deal) !== state.rows) return 'Every park has the same three rows, shuffled.';
  return hasBit(takenRows(state), rowOfFour(deal)) ? 'The first three parks have their 4 in different rows.' : LEGAL;
}

function pay(park: Park, wood: number, metal: number, money: number): void {
  park.stock[Resource.Wood] -= wood;
  park.stock[Resource.Metal] -= metal;
  park.stock[Resource.Money] -= money;
}

function canPay(park: Frozen<Park>, wood: number, metal: number): boolean {
  return park.stock[Resource.Wood] >= wood && park.stock[Resource.Metal] >= metal;
}

function drawRegulars(state: State, seat: Seat, resource: Resource): void {
  const park = state.parks[seat];
  park.busy |= busyWith(state, park, resource);
  park.regulars += busyCrowd(state, seat, resource);
}

/** Rule 2. Everyone is paid by the same shake. */
function shake(state: State, action: Action): void {
  const { hasNudges } = termsOf(state);
  for (const park of state.parks) park.roadworks = park.busy = 0;
  for (let resource = 0; resource < RESOURCES; resource++) {
    const paid = paidBy(action, resource);
    state.shakes[state.round * RESOURCES + resource] = paid;
    for (let seat = 0; seat < state.players; seat++) {
      const park = state.parks[seat];
      park.stock[resource] += paid;
      if (paid === 2 && hasBusyTurns(state)) drawRegulars(state, seat, resource);
      if (paid === 1 && hasNudges) park.nudges |= 1 << resource;
    }
  }
  state.phase = Phase.Buy;
}

function nudge(state: State, park: Park, resource: Resource): void {
  park.stock[resource]++;
  park.nudges = 0;
  drawRegulars(state, state.turn, resource);
}

function deal(state: State, action: Action): void {
  const { dealsEach } = termsOf(state);
  for (const [seat, { chits }] of state.parks.entries())
    for (let site = 0; site < SITES && (!dealsEach || seat === state.turn); site++) chits[site] = chitOf(action, site);
  state.rows = rowsOf(action);
  if (dealsEach) state.turn = (state.turn + 1) % state.players;
  if (state.turn === 0) state.phase = isRace(state) ? Phase.Lots : Phase.Shake;
}

function build(state: State, park: Park, size: Site, site: number): void {
  pay(park, ATTRACTIONS[size].wood, ATTRACTIONS[size].metal, 0);
  park.sites[site] = size;
  park.network |= 1 << site;
  park.crowds[site] = crowdAt(state, size, site);
  if (isRace(state) && chitAt(state, state.turn, site) > 1) state.poached[site]++;
}

/** Rule 4. */
function layRoad(state: Position, park: Park, from: number, to: number): void {
  pay(park, ROAD_WOOD, ROAD_METAL, 0);
  park.network |= 1 << to;
  if (termsOf(state).hasRoadworks) park.roadworks |= 1 << to;
  park.roads[to] = from + 1;
  if (park.sites[from] === Site.Open) park.sites[from] = Site.Defunct;
}

function endTurn(state: State): void {
  state.turn = (state.turn + 1) % state.players;
  if (state.turn !== state.first) return;
  if (termsOf(state).sharesCrowds) state.turn = state.first = (state.first + 1) % state.players;
  state.phase = state.round === TURNS - 1 ? Phase.Over : Phase.Shake;
  if (state.phase === Phase.Shake) state.round++;
}

function apply(state: State, action: Action): void {
  const park = state.parks[state.turn];
  switch (verbOf(action)) {
    case Act.chits.verb:
      deal(state, action);
      break;
    case Act.lots.verb:
      state.turn = state.first = Act.lots.seat(action);
      state.phase = Phase.Shake;
      break;
    case Act.shake.verb:
      shake(state, action);
      break;
    case Act.nudge.verb:
      nudge(state, park, Act.nudge.resource(action));
      break;
    case Act.build.verb:
      build(state, park, Act.build.size(action), Act.build.site(action));
      break;
    case Act.road.verb:
      layRoad(state, park, Act.road.from(action), Act.road.to(action));
      break;
    case Act.buy.verb:
      pay(park, 0, 0, TRADE_PRICE);
      park.stock[Act.buy.resource(action)]++;
      break;
    case Act.publicity.verb:
      pay(park, 0, 0, PUBLICITY_PRICE);
      park.advertised += PUBLICITY_CUSTOMERS;
      break;
    default:
      endTurn(state);
  }
}

function start(state: State, [players, variant, edition]: Int32Array): void {
  state.edition = edition;
  state.players = 1 + players;
  state.tight = variant === 1;
}

function toAct(state: Position): Seat {
  if (state.phase === Phase.Over) return NOBODY;
  return state.phase === Phase.Buy ? state.turn : CHANCE;
}

const PRICE_REFUSALS: readonly string[] = [
  'A road costs 1 wood and 2 metal.',
  'A minor attraction costs 2 wood and 1 metal.',
  'A medium attraction costs 3 wood and 2 metal.',
  'A major attraction costs 4 wood and 3 metal.',
];

function buildRefusal(park: Frozen<Park>, size: Site, site: number): string {
  if (!canPay(park, ATTRACTIONS[size].wood, ATTRACTIONS[size].metal)) return PRICE_REFUSALS[size];
  if (park.sites[site] === Site.Defunct) return 'A road was built past that site, so it is defunct for good.';
  if (park.sites[site] !== Site.Open) return 'That site has its attraction, and there are no upgrades.';
  if (hasBit(park.roadworks, site)) return 'The road to that site will be finished next turn.';
  return park.network === 0 || hasBit(park.network, site) ? LEGAL : 'A road must reach that site first.';
}

function roadRefusal(park: Frozen<Park>, from: number, to: number): string {
  if (!canPay(park, ROAD_WOOD, ROAD_METAL)) return PRICE_REFUSALS[0];
  if (park.network === 0) return 'Roads start from your first attraction, so build that first.';
  if (!hasBit(park.network, from)) return 'A road starts from a site on your network.';
  if (hasBit(park.network, to)) return 'That site is on your network already.';
  return NEIGHBOURS[from].includes(to) ? LEGAL : 'A road joins two sites that are side by side.';
}

function nudgeRefusal(park: Frozen<Park>, action: Action): string {
  if (park.nudges === 0) return 'In revision 2 you nudge one button a turn, if any paid 1.';
  if (!Act.nudge.is(action)) return 'Nudge a button first.';
  return hasBit(park.nudges, Act.nudge.resource(action)) ? LEGAL : 'That button is in the middle already.';
}

function refusal(state: Position, action: Action): string {
  const park = state.parks[state.turn];
  if (state.phase === Phase.Deal) {
    if (!Act.chits.is(action)) return 'The game starts with the chits.';
    return isDeal(action) ? dealRefusal(state, action) : 'The chits are 1 1 1 2 2 2 3 3 4, in any order.';
  }
  if (Act.chits.is(action)) return 'The chits are dealt only once.';
  if (state.phase === Phase.Lots || Act.lots.is(action))
    return lotsRefusal(state.phase === Phase.Lots, Act.lots.is(action) ? Act.lots.seat(action) : NONE, state.players);
  if (state.phase === Phase.Shake) return Act.shake.is(action) ? LEGAL : 'A turn starts with a shake.';
  if (Act.shake.is(action)) return 'There is one shake a turn. End the turn first.';
  if (Act.nudge.is(action) || park.nudges !== 0) return nudgeRefusal(park, action);
  if (Act.build.is(action)) return buildRefusal(park, Act.build.size(action), Act.build.site(action));
  if (Act.road.is(action)) return roadRefusal(park, Act.road.from(action), Act.road.to(action));
  if (Act.buy.is(action) && park.stock[Resource.Money] < TRADE_PRICE) return 'A wood or a metal costs 2 money.';
  if (Act.publicity.is(action) && park.stock[Resource.Money] < PUBLICITY_PRICE) return 'Publicity costs 5 money.';
  return LEGAL;
}

const PURCHASES = Int32Array.from([
  ...range(SITES).flatMap((site) => [Site.Minor, Site.Medium, Site.Major].map((size) => Act.build.of(size, site))),
  ...range(SITES).flatMap((from) => Array.from(NEIGHBOURS[from], (to) => Act.road.of(from, to))),
  ...[Resource.Wood, Resource.Metal].map((resource) => Act.buy.of(resource)),
  ...range(RESOURCES).map((resource) => Act.nudge.of(resource)),
  Act.publicity.of(),
  Act.end.of(),
]);
const SHAKES = Int32Array.from(range(8), (bits) =>
  Act.shake.of(1 + (bits & 1), 1 + ((bits >> 1) & 1), 1 + (bits >> 2)),
);

function list(state: Position, actions: Int32Array, at: number): number {
  if (state.phase === Phase.Over) return at;
  if (state.phase === Phase.Lots) return listLots(state.players, actions, at, (seat) => Act.lots.of(seat));
  if (state.phase === Phase.Buy) {
    for (let i = 0; i < PURCHASES.length; i++) if (refusal(state, PURCHASES[i]) === LEGAL) actions[at++] = PURCHASES[i];
    return at;
  }
  if (state.phase === Phase.Deal && state.turn > 0) {
    const taken = takenRows(state);
    for (let i = 0; i < DEALS.length; i++)
      if (DEALT_ROWS[i] === state.rows && !hasBit(taken, DEALT_FOURS[i])) actions[at++] = DEALS[i];
    return at;
  }
  const chances = state.phase === Phase.Deal ? DEALS : SHAKES;
  actions.set(chances, at);
  return at + chances.length;
}

/** Two of the three segments are marked 1. */
function weight(state: Position, action: Action): number {
  if (state.phase !== Phase.Shake) return 1;
  return 64 >> (Act.shake.wood(action) + Act.shake.metal(action) + Act.shake.money(action));
}

export function attracted(state: Position, seat: Seat): number {
  return state.parks[seat].crowds.reduce((sum, crowd) => sum + crowd, 0);
}

function score(state: Position, seat: Seat): number {
  const { advertised, regulars, goodwill } = state.parks[seat];
  const left = state.phase === Phase.Over ? leftovers(state, seat) : 0;
  return attracted(state, seat) + regulars + advertised + goodwill + left;
}

function biggestCrowd(state: Position, seat: Seat): number {
  return state.parks[seat].crowds.reduce((most, crowd) => Math.max(most, crowd), 0);
}

/** Under 100. */
export function tiebreakOf(state: Position, seat: Seat): number {
  const { tiebreak } = termsOf(state);
  if (tiebreak === Tiebreak.MostLeft) return stockOf(state.parks[seat]);
  return tiebreak === Tiebreak.BiggestCrowd ? biggestCrowd(state, seat) : 0;
}

function winners(state: Position): number {
  return bestSeats(state.players, (seat) => score(state, seat) * 100 + tiebreakOf(state, seat));
}

function reveals(action: Action): boolean {
  return Act.shake.is(action);
}

const HEAD_START_CUSTOMERS = Int8Array.of(2, 4, 7, 10, 14);

function giveHeadStart(state: State, seat: Seat, step: number): void {
  state.parks[seat].goodwill = HEAD_START_CUSTOMERS[step - 1];
}

export const RULES: Rules<State> = {
  id: 'shake-park',
  revision: 1,
  options: [
    playersOption([1, 2, 3, 4]),
    {
      key: 'variant',
      label: 'Game',
      choices: [
        { value: 'plain', label: 'Plain', help: 'Chits keep their worth with time, and leftovers score.' },
        { value: 'tight', label: 'Tight', help: 'Chits shrink after turns 4 and 8, and leftovers score nothing.' },
      ],
    },
    editionOption(
      'An attraction draws its crowd once, and each park keeps to itself.',
      'Attractions go on earning, roads take a turn, and parks race for the same crowds.',
      'Each turn you nudge a button. Attractions go on earning, and each park has its rows shuffled.',
    ),
  ],
  headStarts: Array.from(HEAD_START_CUSTOMERS, (customers) => `${customers} customers`),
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
  score,
  winners,
  reveals,
  disguise: null,
};
