// Chains of fields, elements and calls. Each `?.` in one becomes a test, and the rest happens only if all tests pass.
import ts from 'typescript';
import { readCall, type Chain } from '../check/calls.ts';
import { convert, present } from '../check/flow.ts';
import { readMember, readOwner, type Access } from '../check/members.ts';
import { namedBy } from '../check/names.ts';
import { isInLibrary } from '../check/program.ts';
import type { Reader } from '../check/reader.ts';
import { refuseBuiltIn } from '../diagnostics.ts';
import {
  conditional,
  constant,
  element,
  helper,
  lengthOf,
  NO_STEP,
  operator,
  sequence,
  type Expr,
  type Fn,
} from '../ir.ts';
import { BOOLEAN, optional, VOID } from '../types.ts';
import { isAbsent } from './truthiness.ts';

type Link = Access | ts.CallExpression;

/** Where code is ready for undefined, an index outside its array gives that, as in JavaScript. */
export function lenientElement(fn: Fn, value: Expr, at: ts.Node): Expr {
  const { kind, operands } = value;
  if (kind === 'convert' && value.type.kind !== 'optional') return operands[0];
  if (kind === 'sequence' && operands.length > 0)
    return { ...sequence(operands.slice(0, -1), lenientElement(fn, operands[operands.length - 1], at)), at: value.at };
  if (kind === 'conditional' && operands.slice(1).some((branch) => branch.kind === 'element')) {
    const type = optional(value.type);
    const [yes, no] = operands.slice(1).map((branch) => convert(lenientElement(fn, branch, at), type, at));
    return conditional(operands[0], yes, no, type);
  }
  if (kind !== 'element') return value;
  const steps: Expr[] = [];
  const [array, index] = value.operands.map((operand) => fn.hold(operand, steps));
  const type = optional(value.type);
  const isInside = helper('js_is_within', BOOLEAN, index, lengthOf(array));
  return sequence(
    steps,
    conditional(isInside, convert(element(array, index), type, at), constant(undefined, type), type),
  );
}

export function readChain(reader: Reader, whole: Link, isUsed = true): Expr {
  const tests: Expr[] = [];

  const guard = (value: Expr, link: Link): Expr => {
    if (!link.questionDotToken) return value;
    const steps: Expr[] = [];
    const lenient = lenientElement(reader.fn, value, link);
    const held = reader.fn.hold(convert(lenient, optional(lenient.type), link), steps);
    tests.push(sequence(steps, operator('!', [isAbsent(held)])));
    return present(held, link);
  };

  const readBefore = (link: Link): Expr => {
    let inner: ts.Expression = link.expression;
    while (ts.isNonNullChain(inner)) inner = inner.expression;
    if (ts.isOptionalChain(link) && ts.isOptionalChain(inner)) return readLink(inner as Link);
    return ts.isCallExpression(link) ? reader.value(link.expression) : readOwner(reader, link);
  };

  const chain: Chain = { owner: (link) => guard(readBefore(link), link), guard };

  function readLink(link: Link): Expr {
    if (ts.isCallExpression(link)) return readCall(reader, link, chain, () => readBefore(link));
    if (isInLibrary(namedBy(reader, link.expression))) refuseBuiltIn(link, link.getText());
    return readMember(reader, chain.owner(link), link);
  }

  const value = readLink(whole);
  if (tests.length === 0) return value;
  const passes = tests.reduce((all, test) => operator('&&', [all, test]));
  if (!isUsed || value.type === VOID) return conditional(passes, value, NO_STEP, VOID);
  const type = optional(value.type);
  return conditional(
    passes,
    convert(lenientElement(reader.fn, value, whole), type, whole),
    constant(undefined, type),
    type,
  );
}
