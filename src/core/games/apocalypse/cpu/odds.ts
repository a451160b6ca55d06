// The chances in a fight, in percent, for people and for the CPU.
import { range } from '../../../machine/sections.ts';
import { WAYS } from '../../../rules/dice.ts';
import { closingRoll, supportOf } from '../rules/combat.ts';
import { enemyIn, type Position, troopsOf } from '../rules/state.ts';

/** Larger battles are scaled down to fit. */
const SIZE = 48;
const SUPPORTS = 3;

/** The chance that `dice` beat `others`, with equal totals rolled again. */
function exchangeChance(dice: number, others: number): number {
  const share = (test: (own: number, other: number) => boolean): number =>
    WAYS[dice].reduce(
      (sum, ways, own) => sum + ways * WAYS[others].reduce((n, more, other) => n + (test(own, other) ? more : 0), 0),
      0,
    );
  return share((own, other) => own > other) / share((own, other) => own !== other);
}

/** For the attacker with fewer troops, as many, and more. */
function exchangeChances(support: number, against: number): number[] {
  return [
    exchangeChance(2 + support, 3 + against),
    exchangeChance(2 + support, 2 + against),
    exchangeChance(3 + support, 2 + against),
  ];
}

function battleTable(support: number, against: number): number[] {
  const exchanges = exchangeChances(support, against);
  const chances: number[] = [];
  for (const cell of range(SIZE * SIZE)) {
    const [attackers, defenders] = [Math.floor(cell / SIZE), cell % SIZE];
    const won = exchanges[Math.sign(attackers - defenders) + 1];
    chances.push(
      attackers === 0 ? 0 : defenders === 0 ? 1 : won * chances[cell - 1] + (1 - won) * chances[cell - SIZE],
    );
  }
  return chances.map((chance) => Math.round(chance * 100));
}

const BATTLES = Uint8Array.from(
  range(SUPPORTS * SUPPORTS).flatMap((n) => battleTable(Math.floor(n / SUPPORTS), n % SUPPORTS)),
);

export function battleOdds(attackers: number, support: number, defenders: number, against: number): number {
  const table = (support * SUPPORTS + against) * SIZE;
  // A Wii is slow to divide.
  if (attackers < SIZE && defenders < SIZE) return BATTLES[(table + attackers) * SIZE + defenders];
  const scale = 1 + ((Math.max(attackers, defenders) / SIZE) | 0);
  return BATTLES[(table + ((attackers / scale) | 0)) * SIZE + ((defenders / scale) | 0)];
}

const TOLL_SIZE = 24;

/** In quarters of a troop. */
function tollTable(support: number, against: number): number[] {
  const exchanges = exchangeChances(support, against);
  const tolls: number[] = [];
  for (const cell of range(TOLL_SIZE * TOLL_SIZE)) {
    const [attackers, defenders] = [Math.floor(cell / TOLL_SIZE), cell % TOLL_SIZE];
    const won = exchanges[Math.sign(attackers - defenders) + 1];
    tolls.push(attackers * defenders === 0 ? 0 : won * tolls[cell - 1] + (1 - won) * (1 + tolls[cell - TOLL_SIZE]));
  }
  return tolls.map((toll) => Math.round(toll * 4));
}

const TOLLS = Uint8Array.from(
  range(SUPPORTS * SUPPORTS).flatMap((n) => tollTable(Math.floor(n / SUPPORTS), n % SUPPORTS)),
);

/** The troops that the seat in turn would lose on average, rounded, if that many more go to a zone that an enemy holds. */
export function attackToll(state: Position, to: number, count: number): number {
  const enemy = enemyIn(state, to, state.turn);
  const [attackers, defenders] = [troopsOf(state, state.turn, to) + count, troopsOf(state, enemy, to)];
  const table = (supportOf(state, state.turn, to) * SUPPORTS + supportOf(state, enemy, to)) * TOLL_SIZE;
  const scale = 1 + Math.floor(Math.max(attackers, defenders) / TOLL_SIZE);
  return (TOLLS[(table + Math.floor(attackers / scale)) * TOLL_SIZE + Math.floor(defenders / scale)] * scale + 2) >> 2;
}

/** For the seat in turn, if that many more troops go to a zone that an enemy holds. */
export function attackOdds(state: Position, to: number, count: number): number {
  const enemy = enemyIn(state, to, state.turn);
  const attackers = troopsOf(state, state.turn, to) + count;
  return battleOdds(
    attackers,
    supportOf(state, state.turn, to),
    troopsOf(state, enemy, to),
    supportOf(state, enemy, to),
  );
}

export function closingOdds(state: Position): number {
  let ways = 0;
  for (let total = closingRoll(state); total <= 12; total++) ways += WAYS[2][total];
  return ((ways * 100 + 18) / 36) | 0;
}

/** Of winning by more than `margin`, for a side that adds `edge` more than the other. */
export function duelOdds(edge: number, margin: number): number {
  let wins = 0;
  let decided = 0;
  for (let lead = -5; lead <= 5; lead++) {
    if (lead + edge !== 0) decided += 6 - Math.abs(lead);
    if (lead + edge > margin) wins += 6 - Math.abs(lead);
  }
  return ((wins * 100 + (decided >> 1)) / decided) | 0;
}
