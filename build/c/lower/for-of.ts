// `for…of` over an array, or its `entries()`, `keys()` or `values()`, becomes a counting loop.
import ts from 'typescript';
import { present } from '../check/flow.ts';
import { bare } from '../check/program.ts';
import type { Reader } from '../check/reader.ts';
import { refuse } from '../diagnostics.ts';
import { countUp, element, lengthOf, number, perform, read, type Expr, type Statement } from '../ir.ts';
import { NUMBER } from '../types.ts';
import { bind } from './destructuring.ts';

export function readForOf(reader: Reader, node: ts.ForOfStatement): Statement[] {
  const whole = bare(node.expression);
  const method =
    ts.isCallExpression(whole) && ts.isPropertyAccessExpression(whole.expression) ? whole.expression : undefined;
  const isView =
    method && /^(entries|keys|values)$/.test(method.name.text) && reader.types.of(method.expression).kind === 'array';
  const view = isView ? method.name.text : 'values';
  const before: Expr[] = [];
  const array = reader.fn.hold(present(reader.value(isView ? method.expression : whole), node), before);
  if (array.type.kind !== 'array' || node.awaitModifier) refuse(node, 'syntax', 'This form of `for…of`');
  const { initializer } = node;
  const isDeclared = ts.isVariableDeclarationList(initializer);
  if (isDeclared && !(initializer.flags & ts.NodeFlags.BlockScoped)) refuse(initializer, 'varKeyword');
  const index = reader.fn.local('index', NUMBER, false);
  const steps: Expr[] = [];
  const item = element(array, read(index));
  const given = view === 'entries' ? [read(index), reader.fn.hold(item, steps)] : view === 'keys' ? read(index) : item;
  bind(reader, isDeclared ? initializer.declarations[0].name : initializer, given, steps);
  const body = [...steps.map(perform), ...reader.statements(node.statement)];
  return [...before.map(perform), ...countUp(index, number(0), lengthOf(array), body)];
}
