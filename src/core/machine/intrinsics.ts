// The few things that need reflection. These bodies run in JavaScript; for C, the build step writes them from the types.

type Numbers = Int8Array | Uint8Array | Int16Array | Uint16Array | Int32Array;
type Fields = Record<string, number | boolean | Numbers>;
type Copy = (record: Fields, words: Int32Array, at: number) => number;

function packByReflection(record: Fields, words: Int32Array, at: number): number {
  for (const key in record) {
    const value = record[key];
    if (typeof value === 'object') for (let i = 0; i < value.length; i++) words[at++] = value[i];
    else words[at++] = +value;
  }
  return at;
}

function unpackByReflection(record: Fields, words: Int32Array, at: number): number {
  for (const key in record) {
    const value = record[key];
    if (typeof value === 'object') for (let i = 0; i < value.length; i++) value[i] = words[at++];
    else record[key] = typeof value === 'boolean' ? words[at++] !== 0 : words[at++];
  }
  return at;
}

interface Copier {
  readonly record: object;
  readonly pack: Copy;
  readonly unpack: Copy;
}

/** Search copies a state for every action that it tries, and code written for its fields is several times faster. */
function newCopier(record: Fields): Copier {
  const compile = (copy: (field: string, isBoolean: boolean) => string): Copy => {
    const steps = Object.entries(record).map(([key, value]) =>
      typeof value === 'object'
        ? `for (let i = 0, items = record.${key}; i < items.length; i++) ${copy('items[i]', false)}`
        : copy(`record.${key}`, typeof value === 'boolean'),
    );
    return new Function('record', 'words', 'at', `${steps.join(';')}; return at;`) as Copy;
  };
  try {
    return {
      record,
      pack: compile((field) => `words[at++] = +${field}`),
      unpack: compile((field, isBoolean) => `${field} = words[at++]${isBoolean ? ' !== 0' : ''}`),
    };
  } catch {
    // A page's security policy may forbid compiling.
    return { record, pack: packByReflection, unpack: unpackByReflection };
  }
}

const copiers = new Map<object, Copier>();
let latest = newCopier({});

function copierOf(record: object): Copier {
  if (latest.record === record) return latest;
  if (!copiers.has(record)) copiers.set(record, newCopier(record as Fields));
  return (latest = copiers.get(record) as Copier);
}

/** Writes every field of `record` (numbers, booleans and typed arrays) to `words`, and returns the index after the last. */
export function pack(record: object, words: Int32Array, at: number): number {
  return copierOf(record).pack(record as Fields, words, at);
}

/** The reverse of `pack`. */
export function unpack(record: object, words: Int32Array, at: number): number {
  return copierOf(record).unpack(record as Fields, words, at);
}

type Part = string | number;

export interface TemplateTag<Result> {
  (strings: TemplateStringsArray, a?: Part, b?: Part, c?: Part, d?: Part, e?: Part, f?: Part): Result;
  readonly addString: (text: string) => void;
  readonly addNumber: (value: number) => void;
  readonly result: Result;
}

/**
 * Makes a tag for template literals that hands each piece to `addString` or `addNumber` and yields `result`.
 * It takes six values at most, because a rest parameter would allocate.
 */
export function templateTag<Result>(
  addString: (text: string) => void,
  addNumber: (value: number) => void,
  result: Result,
): TemplateTag<Result> {
  const tag = (strings: TemplateStringsArray, a?: Part, b?: Part, c?: Part, d?: Part, e?: Part, f?: Part): Result => {
    for (let i = 0; i < strings.length; i++) {
      if (strings[i] !== '') addString(strings[i]);
      if (i === strings.length - 1) break;
      const part = i === 0 ? a : i === 1 ? b : i === 2 ? c : i === 3 ? d : i === 4 ? e : f;
      if (typeof part === 'number') addNumber(part);
      else if (part !== undefined) addString(part);
    }
    return result;
  };
  return Object.assign(tag, { addString, addNumber, result });
}
