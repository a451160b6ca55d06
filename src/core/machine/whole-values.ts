// Copying, comparing and hashing a record as a whole. The code is written from the shape of a sample: here for
// JavaScript, and by the build step for C.

export interface WholeValues<Value> {
  readonly copy: (to: Value, from: Frozen<Value>) => void;
  readonly equal: (first: Frozen<Value>, second: Frozen<Value>) => boolean;
  /** From 0 to 2^30 - 1, and the same on every platform. */
  readonly hash: (value: Frozen<Value>) => number;
}

type Numbers = Int8Array | Uint8Array | Int16Array | Uint16Array | Int32Array;
type Changing = 'fill' | 'set' | 'copyWithin' | 'sort' | 'reverse' | 'subarray' | 'valueOf';

/** A typed array without the means to change it. */
export type FrozenNumbers<Kind extends Numbers = Numbers> = Readonly<Omit<Kind, Changing>>;

/** A value that can be read to any depth, and not changed. */
export type Frozen<Value> = Value extends number | boolean | string | ((...values: never[]) => unknown)
  ? Value
  : Value extends Numbers
    ? FrozenNumbers<Value>
    : { readonly [Key in keyof Value]: Frozen<Value[Key]> };

type Leaf = number | boolean | string | Numbers;
type Path = readonly (string | number)[];

/** Where each number, boolean, string and typed array is. */
function leavesOf(sample: unknown, path: Path): [Path, Leaf][] {
  if (['number', 'boolean', 'string'].includes(typeof sample) || ArrayBuffer.isView(sample))
    return [[path, sample as Leaf]];
  if (Array.isArray(sample)) return sample.flatMap((_, i) => leavesOf(sample[0], [...path, i]));
  if (typeof sample === 'object' && sample !== null)
    return Object.entries(sample).flatMap(([key, inner]) => leavesOf(inner, [...path, key]));
  throw new Error(`${path.join('.')} is not a number, boolean, string, array or record, so it cannot be copied`);
}

function mix(hash: number, leaf: Leaf): number {
  if (typeof leaf === 'number' || typeof leaf === 'boolean')
    return Math.imul((hash >>> 27) ^ (hash << 5) ^ +leaf, 0x2c1b3c6d);
  for (let i = 0; i < leaf.length; i++) hash = mix(hash, typeof leaf === 'string' ? leaf.charCodeAt(i) : leaf[i]);
  return hash;
}

function differ(first: Leaf, second: Leaf): boolean {
  if (typeof first !== 'object' || typeof second !== 'object') return first !== second;
  for (let i = 0; i < first.length; i++) if (first[i] !== second[i]) return true;
  return first.length !== second.length;
}

function follow(value: unknown, path: Path): Leaf {
  for (const key of path) value = (value as Record<string, unknown>)[key];
  return value as Leaf;
}

function placeOf(path: Path): string {
  return path.map((key) => `[${JSON.stringify(key)}]`).join('');
}

/** Search copies a position for every action that it tries, and code written for its fields is many times faster. */
function copierOf(leaves: readonly [Path, Leaf][]): (to: unknown, from: unknown) => void {
  const lines = leaves.map(([path, leaf]) => {
    const place = placeOf(path);
    if (typeof leaf !== 'object') return `to${place} = from${place};`;
    // For a few elements, a call of `set` costs more than a loop.
    return leaf.length > 24
      ? `to${place}.set(from${place});`
      : `{ const a = to${place}, b = from${place}; for (let i = 0; i < b.length; i++) a[i] = b[i]; }`;
  });
  try {
    return new Function('to', 'from', lines.join('\n')) as () => void;
  } catch {
    // A page's security policy may forbid compiling.
    return (to, from) => {
      for (const [path, leaf] of leaves) {
        if (typeof leaf === 'object') (follow(to, path) as Numbers).set(follow(from, path) as Numbers);
        else Reflect.set(follow(to, path.slice(0, -1)) as object, path[path.length - 1], follow(from, path));
      }
    };
  }
}

/** Likewise: in a game with secrets, positions are compared in every frame. */
function comparerOf(leaves: readonly [Path, Leaf][]): (first: unknown, second: unknown) => boolean {
  const lines = leaves.map(([path, leaf]) => {
    const place = placeOf(path);
    return typeof leaf === 'object'
      ? `{ const a = first${place}, b = second${place}; if (a.length !== b.length) return false;
         for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false; }`
      : `if (first${place} !== second${place}) return false;`;
  });
  try {
    return new Function('first', 'second', `${lines.join('\n')} return true;`) as () => boolean;
  } catch {
    return (first, second) => !leaves.some(([path]) => differ(follow(first, path), follow(second, path)));
  }
}

/** For values that have the fields of `sample`, and lists as long. Call it at the top level. */
export function wholeValues<Value extends object>(sample: Value): WholeValues<Value> {
  const leaves = leavesOf(sample, []);
  const marked = <Operation extends object>(operation: string, run: Operation): Operation =>
    Object.assign(run, { operation, sample });
  return {
    copy: marked('copy', copierOf(leaves)),
    equal: marked('equal', comparerOf(leaves)),
    hash: marked('hash', (value: unknown) => leaves.reduce((hash, [path]) => mix(hash, follow(value, path)), 0) >>> 2),
  };
}

/** For generic code, where the checker cannot see that any value may be taken as frozen. */
export function frozen<Value>(value: Value): Frozen<Value> {
  return value as Frozen<Value>;
}
