// An action is one integer: a verb and up to three arguments. A game names them, and says how each is written.

/** Any number will do for an Action or a Seat, but neither will do for the other. */
export type Action = number & { readonly kind?: 'action' };
export type Verb = number & { readonly kind?: 'verb' };

export const MAX_ARGUMENTS = 3;

export function actionOf(verb: Verb, first: number, second: number, third: number): Action {
  return verb | (first << 6) | (second << 14) | (third << 22);
}

export function verbOf(action: Action): Verb {
  return action & 63;
}

/** The place of an argument's word in its vocabulary. */
export function wordOf(action: Action, slot: number): number {
  return (action >> (6 + slot * 8)) & 255;
}

export interface Vocabulary {
  /** What a word stands for, for messages: "a cell". */
  readonly meaning: string;
  /** An entry may be several words, or none. */
  readonly words: readonly string[];
  /** The value of the first word. Each of the others is worth one more than the one before. */
  readonly least: number;
}

export interface Form {
  readonly verb: string;
  readonly slots: readonly Vocabulary[];
}

type Arguments = Readonly<Record<string, Vocabulary>>;

/** A tuple as long as a union has members. */
type Counted<Name, All = Name> = [Name] extends [never]
  ? []
  : Name extends unknown
    ? [0, ...Counted<Exclude<All, Name>>]
    : never;

type Makers = [
  () => Action,
  (first: number) => Action,
  (first: number, second: number) => Action,
  (first: number, second: number, third: number) => Action,
];

/** One kind of action. Besides these it has a function for each argument, which reads that from an action. */
export type Kind<Named> = {
  readonly verb: Verb;
  readonly form: Form;
  readonly is: (action: Action) => boolean;
  /** Takes the arguments in the order in which they were named. */
  readonly of: Makers[Counted<keyof Named>['length'] & keyof Makers];
} & { readonly [Name in keyof Named]: (action: Action) => number };

function kindOf(word: string, verb: Verb, named: Arguments): object {
  const slots = Object.values(named);
  const reserved = Object.keys(named).find((name) => ['verb', 'form', 'is', 'of'].includes(name));
  if (reserved) throw new Error(`an argument of "${word}" cannot be called "${reserved}"`);
  if (slots.length > MAX_ARGUMENTS) throw new Error(`"${word}" has more than ${MAX_ARGUMENTS} arguments`);
  const [a = 0, b = 0, c = 0] = slots.map(({ least }) => least);
  const makers: Makers = [
    () => actionOf(verb, 0, 0, 0),
    (first) => actionOf(verb, first - a, 0, 0),
    (first, second) => actionOf(verb, first - a, second - b, 0),
    (first, second, third) => actionOf(verb, first - a, second - b, third - c),
  ];
  const readers = Object.entries(named).map(([name, { least }], slot) => [
    name,
    (action: Action): number => wordOf(action, slot) + least,
  ]);
  return {
    verb,
    form: { verb: word, slots },
    is: (action: Action): boolean => verbOf(action) === verb,
    of: makers[slots.length],
    ...Object.fromEntries(readers),
  };
}

/**
 * Given `{ move: { from: HEX, to: HEX } }`, makes `move.of(from, to)`, `move.is(action)`, `move.from(action)` and
 * `move.to(action)`. Saves hold actions as numbers, so new verbs and new words go at the end.
 */
export function defineVerbs<Verbs extends Readonly<Record<string, Arguments>>>(
  verbs: Verbs,
): { readonly [Word in keyof Verbs]: Kind<Verbs[Word]> } {
  const entries = Object.entries(verbs);
  if (entries.length > 63) throw new Error('a game has 63 verbs at most');
  return Object.fromEntries(entries.map(([word, named], verb) => [word, kindOf(word, verb, named)])) as never;
}

export function formsOf(kinds: Readonly<Record<string, { readonly form: Form }>>): Form[] {
  return Object.values(kinds).map(({ form }) => form);
}
