// The passes that need to know the whole program. Each leaves a plainer tree than it found.
import { checkEscapes, checkFunctionValues } from '../check/escapes.ts';
import type { Unit } from '../check/unit.ts';
import type { Fn } from '../ir.ts';
import { lowerAccessors } from './accessors.ts';
import { lowerArithmetic } from './arithmetic.ts';
import { foldConstants } from './constants.ts';
import { findCapturing, lowerFrames } from './frames.ts';
import { Effects, fixOrder } from './order.ts';
import { lowerSwitches } from './switches.ts';

export function lower(unit: Unit): void {
  const { functions, diagnostics } = unit;
  const each = (pass: (fn: Fn) => void): void => functions.forEach((fn) => diagnostics.attempt(fn.at, () => pass(fn)));
  // What is refused must not depend on what is folded.
  checkEscapes(unit, findCapturing(functions));
  checkFunctionValues(unit);
  each(lowerAccessors);
  each(foldConstants);
  each(lowerSwitches);
  each((fn) => lowerArithmetic(fn, diagnostics));
  diagnostics.stopIfAny();
  lowerFrames(functions, findCapturing(functions));
  const effects = new Effects();
  each((fn) => fixOrder(fn, effects));
}
