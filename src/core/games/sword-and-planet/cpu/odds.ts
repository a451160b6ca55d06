// The chances in a battle and in a tactical check, in percent, for people and for the CPU.
import { range } from '../../../machine/sections.ts';
import { COIN_WAYS, WAYS } from '../../../rules/dice.ts';
import { attackDice, casualties, defenceDice, MANNERS, MOST_DICE } from '../rules/battle.ts';
import type { Position, Stance } from '../rules/state.ts';

const SIZE = MOST_DICE + 1;
const LARGEST_EDGE = 3;

/** The ways in which a total from `own`, with `edge` added, is higher than one from `other`. */
function waysToBeat(own: Int32Array | Int16Array, other: Int32Array | Int16Array, edge: number): number {
  return [...own].reduce(
    (sum, ways, total) => sum + ways * [...other].slice(0, Math.max(total + edge, 0)).reduce((a, b) => a + b, 0),
    0,
  );
}

const BATTLES = Uint8Array.from(range(SIZE * SIZE), (cell) => {
  const [dice, others] = [Math.floor(cell / SIZE), cell % SIZE];
  return Math.round((100 * waysToBeat(COIN_WAYS[dice], COIN_WAYS[others], 0)) / 2 ** (dice + others));
});

const CHECKS = Uint8Array.from(range(LARGEST_EDGE * 2 + 1), (i) => {
  const [wins, losses] = [i - LARGEST_EDGE, LARGEST_EDGE - i].map((edge) => waysToBeat(WAYS[2], WAYS[2], edge));
  return Math.round((100 * wins) / (wins + losses));
});

export function diceOdds(dice: number, others: number): number {
  return BATTLES[dice * SIZE + others];
}

export function attackOdds(
  state: Position,
  who: number,
  troops: number,
  target: number,
  stance: Stance,
  boon: number,
): number {
  return diceOdds(attackDice(state, who, troops, stance, boon), defenceDice(state, target, 0, stance, boon));
}

/** For a declared attack, if it were fought in `stance` with `more` defenders. */
export function declaredOdds(state: Position, who: number, stance: Stance, more: number): number {
  const dice = attackDice(state, who, state.troops[state.posts[who]], stance, state.boons[who]);
  return diceOdds(dice, defenceDice(state, state.targets[who], more, stance, state.boons[who]));
}

export function checkOdds(edge: number): number {
  return CHECKS[edge + LARGEST_EDGE];
}

/** A measure of the troops that an attack stands to lose. */
export function bloodshed(state: Position, target: number, stance: Stance): number {
  return ((Math.min(state.troops[target], MANNERS[stance].front) * 4) / MANNERS[stance].hitsToKill) | 0;
}

/** The troops, rounded, that so many dice would kill on average. */
export function tollOf(dice: number, stance: Stance): number {
  let sum = 0;
  for (let hits = 0; hits <= dice; hits++) sum += COIN_WAYS[dice][hits] * casualties(hits, stance, false);
  return (sum + (1 << (dice - 1))) >> dice;
}
