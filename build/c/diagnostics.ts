// Every reason that the step gives for refusing code, each with what to write instead.
import { relative } from 'node:path';
import ts from 'typescript';

const REASONS = {
  syntax: (what: string) => `${what} is outside the subset. Rewrite it with the constructs in docs/subset.md.`,
  allocation: (what: string) => `${what} allocates. Make it once at the top level of a module, and reuse it.`,
  closure: () => 'A function inside a function may capture variables. Declare it at the top level, with parameters.',
  exception: () => 'C has no exceptions. Return a value that says what went wrong.',
  label: () => 'Labels are outside the subset. Move the inner loop into a function that returns.',
  varKeyword: () => '`var` is scoped differently in C. Write `let` or `const`.',
  destructuring: () => 'Destructuring is outside the subset. Declare one name at a time.',
  parameter: () => 'Optional, default and rest parameters are outside the subset. Pass every argument.',
  signature: () => 'Generic, async and generator functions are outside the subset. Write a plain function.',
  noBody: (name: string) => `\`${name}\` has no body. Let the platform call the core, never the reverse.`,
  caseDeclaration: () => 'A declaration directly under `case` is not valid C. Put braces round the case.',
  caseLabel: () => 'A `case` needs a constant number. Use a literal, an enum member or a top-level constant.',
  type: (name: string) =>
    `The type \`${name}\` has no C form. Use number, boolean, string, an enum, a named interface, an array, ` +
    'a function type, or a signed, 8-bit or 16-bit integer typed array.',
  conversion: (from: string, to: string) =>
    `\`${from}\` and \`${to}\` are different types in C. Declare both with the same type; a function must list ` +
    'every parameter (name an unused one `_like` this).',
  assertion: () => 'This assertion could hide a null or change a type. Test with `=== null`, or declare the type.',
  integer: (value: string) => `${value} is not a 32-bit integer. Scale it to a whole number, or wrap it with \`| 0\`.`,
  division: () => '`/` gives fractions in JavaScript. Write `(a / b) | 0`.',
  unsignedShift: () => '`>>>` can exceed 32 signed bits. Shift by a constant from 1 to 31, or write `(a >>> n) | 0`.',
  wrappedProduct: () => '`(a * b) | 0` loses low bits in JavaScript. Write `Math.imul(a, b)`.',
  operator: (operator: string) => `\`${operator}\` is outside the subset. Write it out with \`if\` or a loop.`,
  looseEquality: () => '`==` converts its operands. Write `===` or `!==`.',
  truthiness: () => 'This must be a boolean. Compare it, as in `count !== 0`.',
  numbersOnly: () => 'This operator needs numbers. To build text, use a template tag such as `say`.',
  arrayEquality: () => 'Arrays cannot be compared. Compare the records that hold them, or their elements.',
  assignmentValue: () => 'The value of this assignment can differ in C. Make it a statement of its own.',
  lengthAssignment: () => 'Arrays keep their length. Keep a count beside the array.',
  index: () => 'Only arrays are indexed, and by numbers. Use `text.charCodeAt(i)` or `record.field`.',
  builtin: (name: string) => `\`${name}\` has no C form. Write it as a loop; docs/subset.md lists the built-ins.`,
  template: () => 'A plain template literal allocates. Tag it with a tag made by `templateTag`, such as `say`.',
  packing: () => '`pack` and `unpack` take a record of numbers, booleans and typed arrays. Move other fields out.',
  fieldOrder: (name: string) => `${name} is packed field by field. Write its fields in its interface's order.`,
  data: (name: string, expected: string) => `${name} must hold ${expected} once the top level has run. Correct it.`,
  anonymous: (name: string) => `${name} holds a function without a name. Use a top-level \`function\` declaration.`,
  aliasedData: (name: string) => `${name} is used as two different types. Give each use its own copy.`,
  entry: (name: string) => `The entry point \`${name}\` may only pass numbers, booleans, strings and typed arrays.`,
} satisfies Record<string, (...details: string[]) => string>;

export class SubsetError extends Error {}

export function place(file: ts.SourceFile, position: number): string {
  return `${relative(process.cwd(), file.fileName)}:${file.getLineAndCharacterOfPosition(position).line + 1}`;
}

export function refuse<Reason extends keyof typeof REASONS>(
  node: ts.Node,
  reason: Reason,
  ...details: Parameters<(typeof REASONS)[Reason]>
): never {
  const message = (REASONS[reason] as (...details: string[]) => string)(...details);
  throw new SubsetError(`${place(node.getSourceFile(), node.getStart())}: ${message}`);
}
