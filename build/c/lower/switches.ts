// C switches only on distinct constant numbers. Any other `switch` first finds its clause by comparing, in order.
import { conditional, isInt32, mapStatements, NO_STEP, number, operator, sequence, type Expr, type Fn } from '../ir.ts';
import { NUMBER } from '../types.ts';

export function lowerSwitches(fn: Fn): void {
  fn.body = mapStatements(fn.body, (statement) => {
    if (statement.kind !== 'switch') return statement;
    const [subject, ...labels] = statement.operands;
    const values = labels.filter((label) => label !== NO_STEP).map((label) => label.kind === 'constant' && label.value);
    if (subject.type === NUMBER && values.every(isInt32) && new Set(values).size === values.length) return statement;
    const steps: Expr[] = [];
    const held = fn.hold(subject, steps);
    const clause = labels.reduceRight(
      (otherwise, label, i) =>
        label === NO_STEP ? otherwise : conditional(operator('===', [held, label]), number(i), otherwise),
      number(-1),
    );
    return {
      ...statement,
      operands: [sequence(steps, clause), ...labels.map((label, i) => (label === NO_STEP ? label : number(i)))],
    };
  });
}
