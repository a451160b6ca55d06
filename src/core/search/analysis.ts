// What a search below master found out, besides its choice.
import { NONE } from '../machine/numbers.ts';
import type { Action } from '../rules/actions.ts';
import { MAX_ACTIONS, MAX_SEATS, type Seat } from '../rules/rules.ts';

export interface Analysis {
  /** The actions that it has values for. */
  count: number;
  readonly actions: Int32Array;
  /** At `index * MAX_SEATS + seat`, how good that action is for that seat, on the scale of the game's `evaluate`. */
  readonly values: Int32Array;
  /** Room for values that are not yet final. */
  readonly drafts: Int32Array;
  /** How far it looked: decisions for a lookahead, and actions for rollouts. */
  depth: number;
}

export function newAnalysis(): Analysis {
  return {
    count: 0,
    actions: new Int32Array(MAX_ACTIONS),
    values: new Int32Array(MAX_ACTIONS * MAX_SEATS),
    drafts: new Int32Array(MAX_ACTIONS * MAX_SEATS),
    depth: 0,
  };
}

/** NONE for an action that it has no values for. */
export function indexIn(analysis: Analysis, action: Action): number {
  for (let i = 0; i < analysis.count; i++) if (analysis.actions[i] === action) return i;
  return NONE;
}

export function valueIn(analysis: Analysis, index: number, seat: Seat): number {
  return analysis.values[index * MAX_SEATS + seat];
}
