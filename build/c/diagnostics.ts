// Every reason that the step gives for refusing code, each with what to write instead.
import { relative } from 'node:path';
import type ts from 'typescript';

const REASONS = {
  syntax: (what: string) => `${what} is outside the subset. Rewrite it with the constructs in docs/subset.md.`,
  allocation: (what: string) => `${what} allocates. Make it once at the top level of a module, and reuse it.`,
  escape: () =>
    'This function captures locals, and could outlive them. Only call it, or pass it to a function that does; ' +
    'to keep a closure, make it at the top level.',
  identity: () => 'A function that is made inside another is new each time. Compare only those of the top level.',
  capture: (name: string) =>
    `\`${name}\` is changed, and is captured from a parameter list, a loop's head, or a body or a \`case\` without braces. Make that function inside a block.`,
  exception: () => 'C has no exceptions. Return a value that says what went wrong.',
  label: () => 'Labels are outside the subset. Move the inner loop into a function that returns.',
  varKeyword: () => '`var` is scoped differently in C. Write `let` or `const`.',
  rest: () => 'A rest element allocates. Name each parameter or element.',
  signature: () => 'Async and generator functions are outside the subset. Write a plain function.',
  untyped: (name: string) =>
    `The top level uses this generic function through a variable, so ${name} is unknown. Wrap it in an arrow that calls it by name.`,
  copies: () => 'This generic function needs a new copy for ever more types. Let it call itself with the same types.',
  noBody: (name: string) => `\`${name}\` has no body. Let the platform call the core, never the reverse.`,
  type: (name: string) =>
    `The type \`${name}\` has no C form. Use number, boolean, string, an enum, an object type, an array, ` +
    'a function type, or a signed, 8-bit or 16-bit integer typed array.',
  conversion: (from: string, to: string) =>
    `\`${from}\` and \`${to}\` are different types in C. Declare both with the same type; for functions, ` +
    'list every parameter in both, or wrap this one in an arrow.',
  integer: (value: string) => `${value} is not a 32-bit integer. Scale it to a whole number, or wrap it with \`| 0\`.`,
  division: (whole: string) =>
    whole
      ? `This comes out as ${whole}, but a function may use \`/\` only where it rounds. Write ${whole}, put it in \`Math.floor\`, or make it a constant at the top level.`
      : '`/` can give a fraction, so it must be rounded at once. Write `Math.floor(a / b)` or `(a / b) | 0`.',
  frozen: (name: string) =>
    `\`${name}\` is frozen or read-only, and some code may write to it. Drop the freezing, or the write.`,
  unsignedShift: () => '`>>>` can exceed 32 signed bits. Shift by a constant from 1 to 31, or write `(a >>> n) | 0`.',
  operator: (operator: string) => `\`${operator}\` is outside the subset. Write it out with \`if\` or a loop.`,
  looseEquality: () => '`==` converts its operands. Write `===` or `!==`.',
  numbersOnly: () =>
    'This needs numbers. Compare strings by `===` or `charCodeAt`, and build text with a tag such as `words`.',
  arrayEquality: () => 'Arrays cannot be compared. Compare the records that hold them, or their elements.',
  lengthAssignment: () => 'Arrays keep their length. Keep a count beside the array.',
  index: () =>
    'An array takes a number, and a record a union of its keys, not any number or string. To index a string, use `text.charCodeAt(i)`.',
  builtin: (name: string) => `\`${name}\` has no C form. Write it as a loop; docs/subset.md lists the built-ins.`,
  template: () =>
    'A template literal allocates, and so would a tag of your own. Tag it with a tag made by `templateTag`, such as `words`.',
  packing: () => '`pack` and `unpack` take a record of numbers, booleans and typed arrays. Move other fields out.',
  fieldOrder: (name: string) => `\`${name}\` is packed field by field. Write its fields in its interface's order.`,
  data: (name: string, expected: string) => `\`${name}\` must hold ${expected} once the top level has run. Correct it.`,
  foreign: (name: string) =>
    `\`${name}\` holds a function that cannot be found by name in the source: a bound, built-in or computed one. Write an arrow.`,
  aliasedData: (name: string) => `\`${name}\` is used as two different types. Give each use its own copy.`,
  entry: (name: string) => `The entry point \`${name}\` may only pass numbers, booleans, strings and typed arrays.`,
  spread: () =>
    'Spreading needs a list whose length is known only as it runs. Pass each value by name, or use a loop or `reduce`.',
  notWhole: (name: string) =>
    `\`${name}\` is not a 32-bit integer. For a bound write 0x7fffffff or -0x7fffffff, and for "no value" -1 or undefined.`,
  rounding: () =>
    '`Math.round` is for fractions, and a function has only whole numbers. To round a / b, write `Math.floor((2 * a + b) / (2 * b))`.',
  fractions: (name: string) =>
    `\`${name}\` works in fractions. Work out a table of whole numbers at the top level, and look it up.`,
  early: (name: string) =>
    `\`${name}\` could be used before its declaration has run. Move the declaration above its first use.`,
  otherCase: (name: string) =>
    `\`${name}\` is declared in another case. Declare it before the \`switch\`, or give each case a block.`,
  loopHead: () =>
    "A function in a loop's declaration sees only the first pass's variables. Move it into the loop's body.",
  voidValue: () =>
    'This uses the result of a `void` function, which may be anything. Give the function a type that says what it returns.',
  detached: () =>
    'Brackets end an optional chain, so this call would throw where the chain gives nothing. Write `a?.b()`, or `a!.b()`.',
  enumName: () => 'An enum cannot be looked up by number, or by a name that varies. Make a list at the top level.',
  value: (name: string, what: string) =>
    `\`${name}\` is ${what}, which C cannot keep. Use a plain object, an instance of your own class, an array or a typed array.`,
  holes: (name: string) =>
    `\`${name}\` has holes, which array methods skip. Fill it: \`Array.from({ length }, () => undefined)\`.`,
  inherited: (name: string) =>
    `\`${name}\` is inherited from an object that the code also changes. Name that object itself, or give each its own field.`,
  accessor: (name: string, kind: string) => `\`${name}\` has no \`${kind}\`, and some code may need one. Add it.`,
  privateTwice: (name: string) =>
    `This class is made more than once, and each has a \`${name}\` of its own. Write \`private\`, or declare it at the top level.`,
  narrowed: (type: string) =>
    `The type checker takes this to be \`never\`, null or undefined, but it may be a \`${type}\`. Write the type where it is kept or returned; in a \`default\`, write \`x satisfies never\`.`,
  sharedBuffer: (name: string) =>
    `\`${name}\` shares its buffer with another kind of typed array. Give each its own, and convert by shifts.`,
  property: (name: string) =>
    `\`${name}\` has no C form here. Only records have fields, and arrays and strings a \`length\`. Keep the value in a record.`,
  kindTest: (operator: string) =>
    `\`${operator}\` is outside the subset. Give the objects a field that says which kind each is.`,
  thisArgument: () => 'A callback cannot be given a `this`. Write an arrow that names the object.',
  ownName: () => 'This class expression uses its own name. Write a class declaration.',
  twins: (name: string) =>
    `\`${name}\` has different types in records that are used as one. Give the fields different names.`,
  patched: (name: string) =>
    `The top level changes \`${name}\`, and C would not follow. Write a function of your own instead.`,
  later: () => 'The top level makes a promise, and C would not see what happens later. Do that work at once.',
  topLevel: (message: string) => `The top level failed here: ${message}`,
  internal: (message: string) => `The step failed on this code (${message}). That is its fault: please report it.`,
} satisfies Record<string, (...details: string[]) => string>;

type Reason = keyof typeof REASONS;

/** Its message is all that the user needs: one line for each fault. */
export class SubsetError extends Error {}

/** Thrown for code that depends on something that has been refused, and so is not at fault. */
export class Consequence extends Error {}

export function place(file: ts.SourceFile, position: number): string {
  return `${relative(process.cwd(), file.fileName)}:${file.getLineAndCharacterOfPosition(position).line + 1}`;
}

export function refusal<R extends Reason>(
  where: string,
  reason: R,
  ...details: Parameters<(typeof REASONS)[R]>
): SubsetError {
  return new SubsetError(`${where}: ${(REASONS[reason] as (...details: string[]) => string)(...details)}`);
}

export function refuse<R extends Reason>(node: ts.Node, reason: R, ...details: Parameters<(typeof REASONS)[R]>): never {
  throw refusal(place(node.getSourceFile(), node.getStart()), reason, ...details);
}

/** For a built-in that is not on the list, by what it is for. */
export function refuseBuiltIn(node: ts.Node, name: string): never {
  if (/^(Number\.)?(\w*Infinity|NaN|\w+_(INFINITY|VALUE|INTEGER)|EPSILON)$/.test(name)) refuse(node, 'notWhole', name);
  if (name === 'Math.round') refuse(node, 'rounding');
  return refuse(node, /^Math\.\w+$/.test(name) ? 'fractions' : 'builtin', name);
}

/** Notes each refusal and goes on, so that one run reports them all. */
export class Diagnostics {
  private readonly refusals = new Set<string>();
  private readonly failures = new Set<string>();

  /** Gives undefined if the work was refused. */
  attempt<Result>(at: ts.Node, work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      if (error instanceof SubsetError) this.refusals.add(error.message);
      else if (!(error instanceof Consequence))
        this.failures.add(refusal(place(at.getSourceFile(), at.getStart()), 'internal', String(error)).message);
      if (process.env.CORE_TRACE && this.failures.size > 0) throw error;
      return undefined;
    }
  }

  hasAny(): boolean {
    return this.refusals.size + this.failures.size > 0;
  }

  /** A failure of the step's own counts only where no refusal could have caused it. */
  stopIfAny(): void {
    const lines = [...(this.refusals.size > 0 ? this.refusals : this.failures)];
    if (lines.length > 0)
      throw new SubsetError(lines.sort((a, b) => a.localeCompare(b, 'en', { numeric: true })).join('\n'));
  }
}
