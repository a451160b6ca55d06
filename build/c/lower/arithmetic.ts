// A number that is kept has 32 bits, or the program stops. One on its way to another operator may have more, and is
// then worked out in 64, with JavaScript's rounding beyond 53. What is proved to fit is plain C.
import { refuse, type Diagnostics } from '../diagnostics.ts';
import { helper, isInt32, number, rewrite, withOperands, type Expr, type Fn } from '../ir.ts';
import { between, EXACT, INT32, isWithin, NATURAL, POSITIVE, rangeOf } from '../ranges/intervals.ts';
import { NUMBER, required, WIDE } from '../types.ts';

const SUMS: Record<string, string | undefined> = { '+': 'add', '-': 'subtract', '*': 'multiply' };
const DIVISIONS: Record<string, string | undefined> = {
  floor: 'floor',
  ceil: 'ceil',
  trunc: 'trunc',
  '%': 'remainder',
};
const EXTREMES: Record<string, string | undefined> = { js_min: 'min', js_max: 'max', js_abs: 'abs' };

const nameOf = (expr: Expr): string =>
  expr.kind === 'operator' ? expr.operator : expr.kind === 'helper' ? expr.name : '';
const valueOf = (expr: Expr): unknown => (expr.kind === 'constant' ? expr.value : undefined);
const isConstantWithin = (expr: Expr, least: number, most: number): boolean =>
  expr.kind === 'constant' && isWithin(rangeOf(expr), between(least, most));

/** What is refused must not depend on what is proved, so an unsigned shift goes by its count alone. */
function fits(expr: Expr): boolean {
  if (nameOf(expr) === '>>>') return isConstantWithin(expr.operands[1], 1, 31);
  if (expr.kind === 'conditional') return expr.operands.slice(1).every(fits);
  return expr.type !== NUMBER || isWithin(rangeOf(expr), INT32);
}

const isExact = (expr: Expr): boolean => isWithin(rangeOf(expr), EXACT);

/** A negation is a subtraction from zero. */
const sidesOf = (expr: Expr): readonly Expr[] =>
  nameOf(expr) === '-' && expr.operands.length === 1 ? [number(0), expr.operands[0]] : expr.operands;

function mayBeFraction(expr: Expr): boolean {
  if (expr.kind === 'conditional') return expr.operands.slice(1).some(mayBeFraction);
  return nameOf(expr) === '/' || (typeof valueOf(expr) === 'number' && !Number.isSafeInteger(valueOf(expr)));
}

function constantResult(expr: Expr): number | undefined {
  const name = nameOf(expr);
  if (expr.kind === 'constant') return expr.value as number;
  const [a, b] = SUMS[name] ? sidesOf(expr).map(constantResult) : [];
  return a === undefined || b === undefined ? undefined : name === '*' ? a * b : name === '+' ? a + b : a - b;
}

const named = (name: string, { at }: Expr, ...operands: Expr[]): Expr => ({
  ...helper(`js_${name}`, /^(wide_|exact_|unsigned)/.test(name) ? WIDE : NUMBER, ...operands),
  at,
});

export function lowerArithmetic(fn: Fn, diagnostics: Diagnostics): void {
  const object = (expr: Expr, work: (at: Fn['at']) => never): Expr =>
    diagnostics.attempt(fn.at, () => work(expr.at ?? fn.at)) ?? number(0);

  /** Exactly, in 64 bits. */
  function wide(expr: Expr): Expr {
    const name = nameOf(expr);
    if (Number.isSafeInteger(valueOf(expr))) return expr;
    if (name === '>>>') return named('unsigned', expr, wrapped(expr));
    if (expr.kind === 'conditional')
      return { ...expr, type: WIDE, operands: expr.operands.map((operand, i) => (i === 0 ? narrow : wide)(operand)) };
    const operation = SUMS[name] ?? DIVISIONS[name] ?? EXTREMES[name];
    if (!operation || (fits(expr) && expr.operands.every(fits))) return narrow(expr);
    const isPlain = EXTREMES[name] || (SUMS[name] && isExact(expr) && expr.operands.every(isExact));
    return named(`${isPlain ? 'exact' : 'wide'}_${operation}`, expr, ...sidesOf(expr).map(wide));
  }

  /** Its low 32 bits, as a bitwise operator takes them. */
  function wrapped(expr: Expr): Expr {
    const { operands } = expr;
    const [name, value] = [nameOf(expr), valueOf(expr)];
    if (typeof value === 'number' && !isInt32(value)) return number(value | 0);
    if (expr.kind === 'conditional')
      return { ...expr, operands: operands.map((operand, i) => (i === 0 ? narrow : wrapped)(operand)) };
    if (name === '>>>') return named('shift_unsigned', expr, ...operands.map(wrapped));
    if (name === '/' && !operands.every(fits))
      return named('low', expr, named('wide_divide', expr, ...operands.map(wide)));
    if (name === '/') return divided({ ...expr, kind: 'operator', operator: 'trunc' }, 'divide');
    if (fits(expr) && (!SUMS[name] || operands.every(fits))) return narrow(expr);
    // The low bits of a sum or a product come from the low bits of its parts, unless JavaScript would round it.
    if (!SUMS[name] || ![expr, ...operands].every(isExact) || operands.some(mayBeFraction))
      return named('low', expr, wide(expr));
    return named(name === '*' ? 'imul' : (SUMS[name] as string), expr, ...sidesOf(expr).map(wrapped));
  }

  /** Of operands that fit. `general` is the helper that takes any. */
  function divided(expr: Expr, general: string): Expr {
    const [name, [left, right]] = [nameOf(expr), expr.operands];
    const operands = expr.operands.map(narrow);
    if (name === 'ceil' || !isWithin(rangeOf(right), POSITIVE)) return named(general, expr, ...operands);
    if (isWithin(rangeOf(left), NATURAL))
      return named(name === '%' ? 'natural_remainder' : 'natural_quotient', expr, ...operands);
    if (name === 'floor') return named(general, expr, ...operands);
    return named(name === '%' ? 'plain_remainder' : 'plain_quotient', expr, ...operands);
  }

  /** A result that is to be kept. */
  function checked(expr: Expr): Expr {
    const name = nameOf(expr);
    const result = constantResult(expr);
    if (result !== undefined && Number.isInteger(result) && !isInt32(result))
      return object(expr, (at) => refuse(at, 'integer', `${result}`));
    if (!expr.operands.every(fits)) return named(fits(expr) ? 'low' : 'narrow', expr, wide(expr));
    if (DIVISIONS[name]) return divided(expr, DIVISIONS[name]);
    if (fits(expr)) return withOperands(expr, narrow);
    return named(`checked_${SUMS[name] ?? EXTREMES[name]}`, expr, ...sidesOf(expr).map(narrow));
  }

  function narrow(expr: Expr): Expr {
    const { operands } = expr;
    const [name, [first, second]] = [nameOf(expr), operands];
    if (typeof valueOf(expr) === 'number' && !isInt32(valueOf(expr)))
      return object(expr, (at) => refuse(at, 'integer', `${valueOf(expr)}`));
    if (name === '/') return object(expr, (at) => refuse(at, 'division', wholeQuotient(expr)));
    if (name === '>>>')
      return isConstantWithin(second, 1, 31) ? wrapped(expr) : object(expr, (at) => refuse(at, 'unsignedShift'));
    if (name === '|' && valueOf(second) === 0) return wrapped(first);
    if (name === '<<' || (name === '>>' && !isConstantWithin(second, 0, 31)))
      return named(name === '<<' ? 'shift_left' : 'shift_right', expr, ...operands.map(wrapped));
    // gcc warns of a plain `~` on an element that is unsigned.
    if (name === '~') return named('not', expr, wrapped(first));
    if (/^([&|^]|>>|js_(imul|clz32|count_bits))$/.test(name)) return withOperands(expr, wrapped);
    if (SUMS[name] ?? DIVISIONS[name] ?? EXTREMES[name]) return checked(expr);
    if (/^([<>]=?|[=!]==)$/.test(name) && first.type === NUMBER)
      return withOperands(expr, (operand) => (fits(operand) ? narrow : wide)(operand));
    if (name === 'js_sign' && !fits(first)) return named('sign_of_wide', expr, wide(first));
    // A typed array keeps the low bits of whatever it is given.
    if (name.endsWith('Array_fill'))
      return withOperands(expr, (operand) => (operand === second ? wrapped : narrow)(operand));
    const array = expr.kind === 'assign' && first.kind === 'element' ? required(first.operands[0].type) : undefined;
    if (array?.kind === 'array' && array.typed) return { ...expr, operands: [narrow(first), wrapped(second)] };
    return withOperands(expr, narrow);
  }

  rewrite(fn, narrow);
}

/** Its value as text, if it is of constants and comes out whole; otherwise ''. */
function wholeQuotient({ operands }: Expr): string {
  const [a, b] = operands.map(constantResult);
  return a !== undefined && b !== undefined && isInt32(a / b) ? `${a / b}` : '';
}
