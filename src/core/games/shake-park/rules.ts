// The rules of Shake Park. The numbers in comments are those of docs/games/shake-park.md.
import { pack, unpack } from '../../machine/intrinsics.ts';
import { hasBit } from '../../machine/numbers.ts';
import { range } from '../../machine/sections.ts';
import {
  actionOf,
  argumentOf,
  firstOf,
  form,
  secondOf,
  squareCells,
  verbOf,
  vocabulary,
} from '../../search/notation.ts';
import { bestSeats, CHANCE, LEGAL, NOBODY, playersOption, type Rules } from '../../search/rules.ts';
import {
  chitIn,
  leftovers,
  metalFor,
  NEIGHBOURS,
  parks,
  Phase,
  PUBLICITY_CUSTOMERS,
  PUBLICITY_PRICE,
  Resource,
  RESOURCES,
  ROAD_METAL,
  ROAD_WOOD,
  season,
  Site,
  SITES,
  state,
  TRADE_PRICE,
  TURNS,
  Verb,
  woodFor,
  type Park,
} from './state.ts';

/** A row of chits is one argument, with two bits for each. */
function chitOf(deal: number, site: number): number {
  return ((argumentOf(deal, (site / 3) | 0) >> ((site % 3) * 2)) & 3) + 1;
}

/** The chits are 1 1 1 2 2 2 3 3 4: this has a hex digit for how many there are of each. */
const CHIT_COUNTS = 0x1233;

function isDeal(action: number): boolean {
  let counts = 0;
  for (let site = 0; site < SITES; site++) counts += 1 << ((chitOf(action, site) - 1) * 4);
  return counts === CHIT_COUNTS;
}

const DEALS = Int32Array.from(
  range(64).flatMap((top) =>
    range(64 * 64)
      .map((rest) => actionOf(Verb.Chits, top, rest >> 6, rest & 63))
      .filter(isDeal),
  ),
);

function pay(park: Park, wood: number, metal: number, money: number): void {
  park.stock[Resource.Wood] -= wood;
  park.stock[Resource.Metal] -= metal;
  park.stock[Resource.Money] -= money;
}

function canPay(park: Park, wood: number, metal: number): boolean {
  return park.stock[Resource.Wood] >= wood && park.stock[Resource.Metal] >= metal;
}

/** Rule 2. Everyone is paid by the same shake. */
function shake(action: number): void {
  for (let resource = 0; resource < RESOURCES; resource++) {
    const paid = argumentOf(action, resource) + 1;
    state.shakes[state.round * RESOURCES + resource] = paid;
    for (let seat = 0; seat < state.players; seat++) parks[seat].stock[resource] += paid;
  }
  state.phase = Phase.Buy;
}

function build(park: Park, size: Site, site: number): void {
  pay(park, woodFor(size), metalFor(size), 0);
  park.sites[site] = size;
  park.network |= 1 << site;
  park.crowds[site] = chitIn(season(), site) * size;
}

/** Rule 4. */
function layRoad(park: Park, from: number, to: number): void {
  pay(park, ROAD_WOOD, ROAD_METAL, 0);
  park.network |= 1 << to;
  park.roads[to] = from + 1;
  if (park.sites[from] === Site.Open) park.sites[from] = Site.Defunct;
}

function endTurn(): void {
  state.turn = (state.turn + 1) % state.players;
  if (state.turn > 0) return;
  state.phase = state.round === TURNS - 1 ? Phase.Over : Phase.Shake;
  if (state.phase === Phase.Shake) state.round++;
}

export function sizeOf(action: number): Site {
  return firstOf(action) + Site.Minor;
}

export function buildAction(size: Site, site: number): number {
  return actionOf(Verb.Build, size - Site.Minor, site, 0);
}

function apply(action: number): void {
  const park = parks[state.turn];
  switch (verbOf(action)) {
    case Verb.Chits:
      for (let site = 0; site < SITES; site++) state.chits[site] = chitOf(action, site);
      state.phase = Phase.Shake;
      break;
    case Verb.Shake:
      shake(action);
      break;
    case Verb.Build:
      build(park, sizeOf(action), secondOf(action));
      break;
    case Verb.Road:
      layRoad(park, firstOf(action), secondOf(action));
      break;
    case Verb.Buy:
      pay(park, 0, 0, TRADE_PRICE);
      park.stock[firstOf(action)]++;
      break;
    case Verb.Publicity:
      pay(park, 0, 0, PUBLICITY_PRICE);
      park.advertised += PUBLICITY_CUSTOMERS;
      break;
    default:
      endTurn();
  }
}

function start(choices: Int32Array): void {
  state.players = 1 + choices[0];
  state.tight = choices[1] === 1;
  state.phase = Phase.Deal;
  state.round = 0;
  state.turn = 0;
  state.chits.fill(0);
  state.shakes.fill(0);
  for (const park of parks) {
    park.crowds.fill(0);
    park.advertised = 0;
    park.network = 0;
    park.stock.fill(0);
    park.sites.fill(Site.Open);
    park.roads.fill(0);
  }
}

function seats(): number {
  return state.players;
}

function toAct(): number {
  if (state.phase === Phase.Over) return NOBODY;
  return state.phase === Phase.Buy ? state.turn : CHANCE;
}

function turn(): number {
  return state.turn;
}

const PRICE_REFUSALS: readonly string[] = [
  'A road costs 1 wood and 2 metal.',
  'A minor attraction costs 2 wood and 1 metal.',
  'A medium attraction costs 3 wood and 2 metal.',
  'A major attraction costs 4 wood and 3 metal.',
];

function buildRefusal(park: Park, size: Site, site: number): string {
  if (!canPay(park, woodFor(size), metalFor(size))) return PRICE_REFUSALS[size];
  if (park.sites[site] === Site.Defunct) return 'A road was built past that site, so it is defunct for good.';
  if (park.sites[site] !== Site.Open) return 'That site has its attraction, and there are no upgrades.';
  return park.network === 0 || hasBit(park.network, site) ? LEGAL : 'A road must reach that site first.';
}

function roadRefusal(park: Park, from: number, to: number): string {
  if (!canPay(park, ROAD_WOOD, ROAD_METAL)) return PRICE_REFUSALS[0];
  if (park.network === 0) return 'Roads start from your first attraction, so build that first.';
  if (!hasBit(park.network, from)) return 'A road starts from a site on your network.';
  if (hasBit(park.network, to)) return 'That site is on your network already.';
  for (const site of NEIGHBOURS[from]) if (site === to) return LEGAL;
  return 'A road joins two sites that are side by side.';
}

function refusal(action: number): string {
  const verb = verbOf(action);
  const park = parks[state.turn];
  if (state.phase === Phase.Deal) {
    if (verb !== Verb.Chits) return 'The game starts with the chits.';
    return isDeal(action) ? LEGAL : 'The chits are 1 1 1 2 2 2 3 3 4, in any order.';
  }
  if (verb === Verb.Chits) return 'The chits are dealt only once.';
  if (state.phase === Phase.Shake) return verb === Verb.Shake ? LEGAL : 'A turn starts with a shake.';
  if (verb === Verb.Shake) return 'There is one shake a turn. End the turn first.';
  if (verb === Verb.Build) return buildRefusal(park, sizeOf(action), secondOf(action));
  if (verb === Verb.Road) return roadRefusal(park, firstOf(action), secondOf(action));
  if (verb === Verb.Buy && park.stock[Resource.Money] < TRADE_PRICE) return 'A wood or a metal costs 2 money.';
  if (verb === Verb.Publicity && park.stock[Resource.Money] < PUBLICITY_PRICE) return 'Publicity costs 5 money.';
  return LEGAL;
}

const PURCHASES = Int32Array.from([
  ...range(SITES).flatMap((site) => [Site.Minor, Site.Medium, Site.Major].map((size) => buildAction(size, site))),
  ...range(SITES).flatMap((from) => Array.from(NEIGHBOURS[from], (to) => actionOf(Verb.Road, from, to, 0))),
  ...[Resource.Wood, Resource.Metal].map((resource) => actionOf(Verb.Buy, resource, 0, 0)),
  Verb.Publicity,
  Verb.End,
]);
const SHAKES = Int32Array.from(range(8), (bits) => actionOf(Verb.Shake, bits & 1, (bits >> 1) & 1, bits >> 2));

function list(actions: Int32Array, at: number): number {
  if (state.phase === Phase.Over) return at;
  if (state.phase === Phase.Buy) {
    for (let i = 0; i < PURCHASES.length; i++) if (refusal(PURCHASES[i]) === LEGAL) actions[at++] = PURCHASES[i];
    return at;
  }
  const chances = state.phase === Phase.Deal ? DEALS : SHAKES;
  actions.set(chances, at);
  return at + chances.length;
}

/** Two of the three segments are marked 1. */
function weight(action: number): number {
  if (state.phase === Phase.Deal) return 1;
  return (
    8 >> (argumentOf(action, Resource.Wood) + argumentOf(action, Resource.Metal) + argumentOf(action, Resource.Money))
  );
}

export function attracted(seat: number): number {
  let customers = 0;
  for (let site = 0; site < SITES; site++) customers += parks[seat].crowds[site];
  return customers;
}

function score(seat: number): number {
  return attracted(seat) + parks[seat].advertised + (state.phase === Phase.Over ? leftovers(seat) : 0);
}

function winners(): number {
  return bestSeats(state.players, score);
}

function save(words: Int32Array, at: number): number {
  let end = pack(state, words, at);
  for (let seat = 0; seat < state.players; seat++) end = pack(parks[seat], words, end);
  return end;
}

function load(words: Int32Array, at: number): number {
  let end = unpack(state, words, at);
  for (let seat = 0; seat < state.players; seat++) end = unpack(parks[seat], words, end);
  return end;
}

function reveals(action: number): boolean {
  return verbOf(action) === Verb.Shake;
}

export const SITE = squareCells(3);
export const SIZE_NAMES: readonly string[] = ['open', 'minor', 'medium', 'major', 'defunct'];
const PAID = vocabulary('1 or 2 for each of wood, metal and money', ['1', '2']);
const CHIT_ROW = vocabulary(
  'nine numbers from 1 to 4',
  range(64).map((row) => [0, 2, 4].map((shift) => ((row >> shift) & 3) + 1).join(' ')),
);

export const RULES: Rules = {
  id: 'shake-park',
  revision: 1,
  options: [
    playersOption([1, 2, 3, 4]),
    {
      key: 'variant',
      label: 'Game',
      choices: [
        { value: 'plain', label: 'Plain', help: 'The original game. There is no hurry, and leftovers score.' },
        { value: 'tight', label: 'Tight', help: 'Chits shrink after turns 4 and 8, and leftovers score nothing.' },
      ],
    },
  ],
  forms: [
    form('chits', CHIT_ROW, CHIT_ROW, CHIT_ROW),
    form('shake', PAID, PAID, PAID),
    form('build', vocabulary('minor, medium or major', SIZE_NAMES.slice(Site.Minor, Site.Defunct)), SITE),
    form('road', SITE, SITE),
    form('buy', vocabulary('wood or metal', ['wood', 'metal'])),
    form('publicity'),
    form('end'),
  ],
  start,
  seats,
  toAct,
  turn,
  list,
  weight,
  refusal,
  apply,
  score,
  winners,
  save,
  load,
  reveals,
  disguise: null,
};
