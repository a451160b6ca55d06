// A number that is kept has 32 bits. One on its way to a bitwise operator, a division or a comparison may have more,
// and is then worked out in 64, with JavaScript's rounding beyond 53.
import { refuse, type Diagnostics } from '../diagnostics.ts';
import { helper, isInt32, number, rewrite, withOperands, type Expr, type Fn } from '../ir.ts';
import { NUMBER, required, WIDE } from '../types.ts';

const operatorOf = (expr: Expr): string => (expr.kind === 'operator' ? expr.operator : '');
const valueOf = (expr: Expr): unknown => (expr.kind === 'constant' ? expr.value : undefined);
const isWithin = (expr: Expr, least: number, most: number): boolean => {
  const value = valueOf(expr);
  return isInt32(value) && value >= least && value <= most;
};
const isPositive = (expr: Expr): boolean => isWithin(expr, 1, 0x7fffffff);
const named = (name: string, ...operands: Expr[]): Expr =>
  helper(`js_${name}`, /^(wide_|unsigned)/.test(name) ? WIDE : NUMBER, ...operands);

const SUMS: Record<string, string | undefined> = { '+': 'add', '-': 'subtract' };
const ROUNDINGS = ['floor', 'ceil', 'trunc'];

/** A negation is a subtraction from zero. */
const sidesOf = ({ operands }: Expr): readonly Expr[] => (operands.length === 1 ? [number(0), operands[0]] : operands);

function mayBeWide(expr: Expr): boolean {
  const name = operatorOf(expr);
  if (expr.kind === 'constant') return typeof expr.value === 'number' && !isInt32(expr.value);
  if (name === '>>>') return !isWithin(expr.operands[1], 1, 31);
  if (name === '%') return mayBeWide(expr.operands[1]);
  return name === '*' || ((name in SUMS || ROUNDINGS.includes(name)) && expr.operands.some(mayBeWide));
}

export function lowerArithmetic(fn: Fn, diagnostics: Diagnostics): void {
  const object = (expr: Expr, work: (at: Fn['at']) => never): Expr =>
    diagnostics.attempt(fn.at, () => work(expr.at ?? fn.at)) ?? number(0);

  /** Exactly, in 64 bits. */
  function wide(expr: Expr): Expr {
    const name = operatorOf(expr);
    if (Number.isSafeInteger(valueOf(expr))) return expr;
    if (name === '>>>') return named('unsigned', named('shift_unsigned', ...expr.operands.map(wrapped)));
    if (name === '*' || name in SUMS) return named(`wide_${SUMS[name] ?? 'multiply'}`, ...sidesOf(expr).map(wide));
    if (!mayBeWide(expr) || expr.kind === 'constant') return narrow(expr);
    return named(name === '%' ? 'wide_remainder' : `wide_${name}`, ...expr.operands.map(wide));
  }

  /** Its low 32 bits, as a bitwise operator takes them. */
  function wrapped(expr: Expr): Expr {
    const name = operatorOf(expr);
    const value = valueOf(expr);
    if (typeof value === 'number' && !isInt32(value)) return number(value | 0);
    if (expr.kind === 'conditional')
      return { ...expr, operands: expr.operands.map((operand, i) => (i === 0 ? narrow(operand) : wrapped(operand))) };
    if (name === '>>>') return named('shift_unsigned', ...expr.operands.map(wrapped));
    if (name === '/' && expr.operands.some(mayBeWide))
      return named('low', named('wide_divide', ...expr.operands.map(wide)));
    if (name === '/')
      return isPositive(expr.operands[1]) ? withOperands(expr, narrow) : named('divide', ...expr.operands.map(narrow));
    if (mayBeWide(expr)) return named('low', wide(expr));
    return name in SUMS ? named(SUMS[name] as string, ...sidesOf(expr).map(wrapped)) : narrow(expr);
  }

  function constantResult(expr: Expr): number | undefined {
    const name = operatorOf(expr);
    if (expr.kind === 'constant') return expr.value as number;
    const [a, b] = name === '*' || name in SUMS ? sidesOf(expr).map(constantResult) : [];
    return a === undefined || b === undefined ? undefined : name === '*' ? a * b : name === '+' ? a + b : a - b;
  }

  function narrowOperator(expr: Expr & { kind: 'operator' }): Expr {
    const { operator: name, operands } = expr;
    const isWide = operands.some(mayBeWide);
    if (name === '/') return object(expr, (at) => refuse(at, 'division'));
    if (name === '>>>') return mayBeWide(expr) ? object(expr, (at) => refuse(at, 'unsignedShift')) : wrapped(expr);
    if (name === '|' && valueOf(operands[1]) === 0) return wrapped(operands[0]);
    if (name === '<<' || (name === '>>' && !isWithin(operands[1], 0, 31)))
      return named(name === '<<' ? 'shift_left' : 'shift_right', ...operands.map(wrapped));
    if (/^([&|^~]|>>)$/.test(name)) return withOperands(expr, wrapped);
    if (isWide && (name === '%' || ROUNDINGS.includes(name)))
      return named('low', named(name === '%' ? 'wide_remainder' : `wide_${name}`, ...operands.map(wide)));
    if (ROUNDINGS.includes(name) || (name === '%' && !isPositive(operands[1])))
      return named(name === '%' ? 'remainder' : name, ...operands.map(narrow));
    if (isWide && /^([<>]=?|[=!]==)$/.test(name) && operands[0].type === NUMBER) return withOperands(expr, wide);
    const result = constantResult(expr);
    if (result !== undefined && Number.isInteger(result)) {
      if (!isInt32(result)) return object(expr, (at) => refuse(at, 'integer', `${result}`));
      if (operands.some(mayBeWide)) return number(result);
    }
    return withOperands(expr, narrow);
  }

  function narrow(expr: Expr): Expr {
    const [first, second] = expr.operands;
    if (expr.kind === 'operator') return narrowOperator(expr);
    if (expr.kind === 'constant' && mayBeWide(expr))
      return object(expr, (at) => refuse(at, 'integer', `${expr.value}`));
    if (expr.kind === 'helper' && /^js_(imul|clz32|count_bits)$/.test(expr.name)) return withOperands(expr, wrapped);
    // A typed array keeps the low bits of whatever it is given.
    if (expr.kind === 'helper' && expr.name.endsWith('Array_fill'))
      return withOperands(expr, (operand) => (operand === second ? wrapped(operand) : narrow(operand)));
    const array = expr.kind === 'assign' && first.kind === 'element' ? required(first.operands[0].type) : undefined;
    if (array?.kind === 'array' && array.typed) return { ...expr, operands: [narrow(first), wrapped(second)] };
    return withOperands(expr, narrow);
  }

  rewrite(fn, narrow);
}
