// The methods of arrays and strings. One that takes a callback becomes a loop, in a small function of its own that the
// C compiler folds back into its one caller.
import ts from 'typescript';
import { argumentsFor, convert, present } from '../check/flow.ts';
import { functionNamed } from '../check/names.ts';
import type { Reader } from '../check/reader.ts';
import { refuse } from '../diagnostics.ts';
import {
  absence,
  assign,
  boolean,
  call,
  conditional,
  constant,
  countUp,
  element,
  Fn,
  helper,
  lengthOf,
  number,
  operator,
  perform,
  read,
  sequence,
  statement,
  type Expr,
  type Statement,
} from '../ir.ts';
import { describe, NUMBER, optional, root, STRING, VOID, type ArrayType, type CType } from '../types.ts';
import { areSame, isTruthy } from './truthiness.ts';

const END = number(0x7fffffff);

/** A number that may be left out, or be given as undefined. */
function numberOr(reader: Reader, node: ts.Expression, fallback: Expr): Expr {
  const steps: Expr[] = [];
  const value = reader.value(node);
  if (value.type.kind !== 'optional') return convert(value, NUMBER, node);
  const held = reader.fn.hold(value, steps);
  const isUndefined = operator('===', [absence(held), number(1)]);
  return sequence(steps, conditional(isUndefined, fallback, convert(held, NUMBER, node)));
}

/** The function that holds a method's loop, and the arguments that it is called with. */
class Loop {
  readonly fn: Fn;
  readonly array: Expr;
  readonly index: Expr;
  readonly item: Expr;
  private readonly given: Expr[] = [];
  private readonly counter;

  constructor(
    readonly reader: Reader,
    readonly node: ts.CallExpression,
    array: Expr,
    name: string,
  ) {
    this.fn = new Fn(`${reader.fn.name}_${name}`, node, reader.fn);
    this.fn.isLoop = true;
    this.array = this.pass('items', array);
    this.counter = this.fn.local('index', NUMBER, false);
    this.index = read(this.counter);
    this.item = element(this.array, this.index);
  }

  pass(name: string, value: Expr): Expr {
    if (value.kind === 'constant') return value;
    this.given.push(value);
    return read(this.fn.parameter(name, value.type));
  }

  /** An argument that is a position, counted from the end if it is negative. */
  position(index: number, fallback: Expr): Expr {
    const node = this.node.arguments[index];
    if (!node) return fallback === END ? lengthOf(this.array) : fallback;
    const given = this.pass('position', numberOr(this.reader, node, fallback));
    return helper('js_position', NUMBER, given, lengthOf(this.array));
  }

  /** Reads the first argument, and gives a way to call it. It gets as many of `types` as it takes. */
  callback(types: readonly CType[], isUsed = true): (...values: Expr[]) => Expr {
    const { reader, node } = this;
    const source = functionNamed(reader, node.arguments[0]);
    if (source) {
      const fn = reader.unit.copyOf(source, { parameters: types });
      // An arrow that is written in place has no other caller, so a result that is thrown away need not fit.
      if (!isUsed && ts.isArrowFunction(node.arguments[0])) fn.result = VOID;
      if (fn.self) refuse(node, 'syntax', 'A callback that uses its own `this`');
      return (...values) =>
        call(
          fn,
          argumentsFor(
            fn.parameters.map(({ type }) => type),
            values,
            node,
          ),
        );
    }
    const callee = this.pass('callback', present(reader.value(node.arguments[0]), node));
    if (callee.type.kind !== 'function') refuse(node, 'type', describe(callee.type));
    const { parameters, result } = root(callee.type).signature();
    root(callee.type).iteratedAt = node;
    reader.unit.functionTypes.add(callee.type);
    return (...values) => ({
      kind: 'invoke',
      type: result,
      hasSelf: false,
      operands: [callee, ...argumentsFor(parameters, values, node)],
    });
  }

  forwards(body: Statement[], from = number(0), to = lengthOf(this.array)): Statement[] {
    return countUp(this.counter, from, to, body);
  }

  backwards(body: Statement[]): Statement[] {
    const stepBack = (from: Expr): Expr => assign(this.index, operator('-', [from, number(1)]));
    return [
      perform(stepBack(lengthOf(this.array))),
      statement('while', [operator('>=', [this.index, number(0)]), stepBack(this.index)], body),
    ];
  }

  finish(body: Statement[], result?: Expr): Expr {
    this.fn.result = result?.type ?? VOID;
    this.fn.body = result ? [...body, statement('return', [result])] : body;
    return call(this.reader.unit.add(this.fn), this.given);
  }
}

const returnIf = (test: Expr, value: Expr): Statement => statement('if', [test], [statement('return', [value])], []);

function search(loop: Loop, name: string): Expr {
  const { node, fn, item, index, array } = loop;
  if (node.arguments.length > 1) refuse(node, 'thisArgument');
  const callback = loop.callback([item.type, NUMBER, array.type], name !== 'forEach');
  const steps: Expr[] = [];
  const held = fn.hold(item, steps);
  const outcome = callback(held, index, array);
  const pass = (last: Statement): Statement[] =>
    (name.startsWith('findLast') ? loop.backwards : loop.forwards).call(loop, [...steps.map(perform), last]);
  if (name === 'forEach') return loop.finish(pass(perform(outcome)));
  const test = isTruthy(fn, outcome, node);
  if (name === 'some') return loop.finish(pass(returnIf(test, boolean(true))), boolean(false));
  if (name === 'every') return loop.finish(pass(returnIf(operator('!', [test]), boolean(false))), boolean(true));
  if (name.endsWith('Index')) return loop.finish(pass(returnIf(test, index)), number(-1));
  const type = optional(item.type);
  return loop.finish(pass(returnIf(test, convert(held, type, node))), constant(undefined, type));
}

function lookFor(loop: Loop, name: string): Expr {
  const wanted = loop.pass('wanted', loop.reader.value(loop.node.arguments[0]));
  const [found, missing] = name === 'includes' ? [boolean(true), boolean(false)] : [loop.index, number(-1)];
  return loop.finish(
    loop.forwards([returnIf(areSame(loop.item, wanted, loop.node), found)], loop.position(1, number(0))),
    missing,
  );
}

function reduce(loop: Loop): Expr {
  const { reader, node, item, index, array } = loop;
  const total = read(
    loop.fn.local(
      'total',
      reader.types.from(reader.unit.checker.getResolvedSignature(node)?.getReturnType() as ts.Type, node),
      false,
    ),
  );
  const callback = loop.callback([total.type, item.type, NUMBER, array.type]);
  const start = node.arguments[1]
    ? loop.pass('start', reader.value(node.arguments[1], total.type))
    : element(array, number(0));
  const step = perform(assign(total, convert(callback(total, item, index, array), total.type, node)));
  return loop.finish(
    [
      perform(assign(total, convert(start, total.type, node))),
      ...loop.forwards([step], number(node.arguments[1] ? 0 : 1)),
    ],
    total,
  );
}

function fillList(loop: Loop): Expr {
  const value = loop.pass('value', loop.reader.value(loop.node.arguments[0], loop.item.type));
  const [from, to] = [loop.position(1, number(0)), loop.position(2, END)];
  return loop.finish(loop.forwards([perform(assign(loop.item, value))], from, to), loop.array);
}

/** The typed-array methods of core-runtime.h, with the value of each argument that may be left out. */
const TYPED_METHODS: Record<string, (Expr | undefined)[] | undefined> = {
  fill: [undefined, number(0), END],
  set: [undefined, number(0)],
  copyWithin: [undefined, undefined, END],
};

function typedMethod(
  reader: Reader,
  node: ts.CallExpression,
  owner: Expr,
  name: string,
  fallbacks: (Expr | undefined)[],
): Expr {
  const steps: Expr[] = [];
  const array = reader.fn.hold(owner, steps);
  const given = fallbacks.map((fallback, i) => {
    const argument = node.arguments[i];
    if (fallback) return argument ? numberOr(reader, argument, fallback) : fallback;
    return reader.value(argument, name === 'set' ? owner.type : NUMBER);
  });
  const done = helper(`${(owner.type as ArrayType).typed?.name}_${name}`, VOID, array, ...given);
  return name === 'set' ? sequence(steps, done) : sequence([...steps, done], array);
}

export function readArrayMethod(reader: Reader, node: ts.CallExpression, owner: Expr, name: string): Expr {
  if (owner.type === STRING && name === 'charCodeAt')
    return helper('CHAR_AT', NUMBER, owner, reader.value(node.arguments[0], NUMBER));
  if (owner.type.kind !== 'array') refuse(node, 'builtin', name);
  const fallbacks = owner.type.typed && Object.hasOwn(TYPED_METHODS, name) && TYPED_METHODS[name];
  if (fallbacks) return typedMethod(reader, node, owner, name, fallbacks);
  const loop = new Loop(reader, node, owner, name);
  if (/^(some|every|forEach|find(Last)?(Index)?)$/.test(name)) return search(loop, name);
  if (name === 'indexOf' || name === 'includes') return lookFor(loop, name);
  if (name === 'reduce') return reduce(loop);
  return name === 'fill' ? fillList(loop) : refuse(node, 'builtin', name);
}
