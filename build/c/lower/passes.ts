// The passes that need to know the whole program. Each leaves a plainer tree than it found.
import { checkEscapes, checkFunctionValues } from '../check/escapes.ts';
import type { Unit } from '../check/unit.ts';
import type { Fn } from '../ir.ts';
import { proveRanges } from '../ranges/prove.ts';
import { lowerAccessors } from './accessors.ts';
import { lowerArithmetic } from './arithmetic.ts';
import { foldConstants } from './constants.ts';
import { findCapturing, lowerFrames } from './frames.ts';
import { Effects, fixOrder } from './order.ts';
import { markRecursion } from './recursion.ts';
import { lowerSwitches } from './switches.ts';

export function lower(unit: Unit, entries: readonly Fn[]): void {
  const { functions, diagnostics } = unit;
  const each = (pass: (fn: Fn) => void): void => functions.forEach((fn) => diagnostics.attempt(fn.at, () => pass(fn)));
  // What is refused must not depend on what is folded.
  checkEscapes(unit, findCapturing(functions));
  checkFunctionValues(unit);
  each(lowerAccessors);
  each(foldConstants);
  each(lowerSwitches);
  if (!diagnostics.hasAny()) {
    const memory = proveRanges(functions, entries, unit.data);
    unit.data.settle((storage) => memory.isWritten(storage));
  }
  each((fn) => lowerArithmetic(fn, diagnostics));
  diagnostics.stopIfAny();
  lowerFrames(functions, findCapturing(functions));
  markRecursion(entries);
  const effects = new Effects();
  each((fn) => fixOrder(fn, effects));
}
