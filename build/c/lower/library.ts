// `Math`, `Number` and `Boolean`.
import type ts from 'typescript';
import { numeric, present } from '../check/flow.ts';
import type { Reader } from '../check/reader.ts';
import { refuseBuiltIn } from '../diagnostics.ts';
import { absence, conditional, helper, number, operator, sequence, type Expr } from '../ir.ts';
import { BOOLEAN, NUMBER } from '../types.ts';

const MATH = /^Math\.(min|max|abs|sign|imul|clz32|floor|ceil|trunc)$/;

export function readLibraryFunction(reader: Reader, node: ts.CallExpression, name: string): Expr {
  const [first] = node.arguments;
  if (first && name === 'Boolean') return reader.condition(first);
  if (first && name === 'Number') {
    const asNumber = (value: Expr): Expr =>
      value.type === BOOLEAN ? helper('js_number', NUMBER, value) : numeric(value, node);
    const value = reader.value(first);
    if (value.type.kind !== 'optional') return asNumber(present(value, node));
    const steps: Expr[] = [];
    const held = reader.fn.hold(value, steps);
    const isNull = operator('===', [absence(held), number(0)]);
    return sequence(steps, conditional(isNull, number(0), asNumber(present(held, node))));
  }
  const method = first && MATH.exec(name)?.[1];
  if (!method) refuseBuiltIn(node, name);
  const values = node.arguments.map((argument) => numeric(reader.value(argument), node));
  if (method === 'min' || method === 'max')
    return values.reduce((best, value) => helper(`js_${method}`, NUMBER, best, value));
  if (!/floor|ceil|trunc/.test(method)) return helper(`js_${method}`, NUMBER, ...values);
  // Anything but a quotient is whole already.
  const [value] = values;
  return value.kind === 'operator' && value.operator === '/' ? operator(method, value.operands, node) : value;
}
