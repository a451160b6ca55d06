// What each field, variable, parameter, result and array can ever hold. All arrays are made at build time, so each is known.
import type { Data, TypedArray } from '../check/data.ts';
import type { Fn, Variable } from '../ir.ts';
import { root, type Field } from '../types.ts';
import { between, EMPTY, exactly, hull, INT32, isWithin, NATURAL, wrap, type Interval } from './intervals.ts';

/** A number's range, a string's length, or the arrays that it may be. */
export interface Value extends Interval {
  readonly arrays?: ReadonlySet<KnownArray>;
}

export interface KnownArray {
  readonly length: Interval;
  readonly content: Cell;
}

const STORAGES: Record<string, Interval> = {
  Int8Array: between(-0x80, 0x7f),
  Uint8Array: between(0, 0xff),
  Int16Array: between(-0x8000, 0x7fff),
  Uint16Array: between(0, 0xffff),
  Int32Array: INT32,
};

/** One place may make a cell grow this often. After that it grows by the steps below, so that the proof ends. */
const PATIENCE = 10;
const STEPS = [0xff, 0xffff, 0xffffff, 0x7fffffff];

type Arrays = ReadonlySet<KnownArray>;

const NO_ARRAYS: Arrays = new Set();
const unions = new WeakMap<Arrays, WeakMap<Arrays, Arrays>>();

/** The first itself, if it has all of the second. Sets never change, so each union is made once. */
function union(first: Arrays | undefined, second: Arrays | undefined): Arrays | undefined {
  if (!first || !second || first === second) return first ?? second;
  const known = unions.get(first) ?? new WeakMap<Arrays, Arrays>();
  if (!known.has(second)) {
    const both = new Set([...first, ...second]);
    unions.set(first, known.set(second, both.size === first.size ? first : both.size === second.size ? second : both));
  }
  return known.get(second);
}

export function includes(outer: Value, inner: Value): boolean {
  return isWithin(inner, outer) && union(outer.arrays, inner.arrays) === outer.arrays;
}

export function either(a: Value, b: Value): Value {
  if (includes(a, b)) return a;
  return { least: Math.min(a.least, b.least), most: Math.max(a.most, b.most), arrays: union(a.arrays, b.arrays) };
}

export class Cell {
  readonly readers = new Set<Fn>();
  readonly growths = new Map<unknown, number>();
  /** The cells that stand for this one and others together. */
  readonly summaries: Cell[] = [];
  isWritten = false;

  constructor(
    public value: Value = EMPTY,
    readonly storage = INT32,
  ) {}
}

export class Memory {
  /** The functions that must be looked at again. */
  readonly due = new Set<Fn>();
  private readonly cells = new Map<unknown, Cell>();
  private readonly arrays = new Map<unknown, Value>();

  private readonly summaries = new WeakMap<Arrays, KnownArray>();

  constructor(private readonly data: Data) {}

  private cell(key: unknown, make: () => Cell): Cell {
    if (!this.cells.has(key)) this.cells.set(key, make());
    return this.cells.get(key) as Cell;
  }

  private joined(values: Iterable<unknown>): Value {
    let range = EMPTY;
    const arrays = new Set<KnownArray>();
    for (const item of values) {
      const value = this.constant(item);
      range = hull(range, value);
      for (const array of value.arrays ?? []) arrays.add(array);
    }
    return arrays.size > 0 ? { ...range, arrays } : range;
  }

  /** Views of one buffer share their content. */
  private content(array: TypedArray | unknown[]): Cell {
    if (Array.isArray(array))
      return this.cell(array, () => new Cell(this.joined(this.data.lists.get(array)?.items ?? [])));
    return this.cell(array.buffer, () => {
      const whole = new (array.constructor as new (buffer: ArrayBufferLike) => TypedArray)(array.buffer);
      let [least, most] = [Infinity, -Infinity];
      for (let i = 0; i < whole.length; i++) [least, most] = [Math.min(least, whole[i]), Math.max(most, whole[i])];
      return new Cell(between(least, most), STORAGES[array.constructor.name]);
    });
  }

  constant(value: unknown): Value {
    if (typeof value === 'number') return exactly(value);
    if (typeof value === 'string') return exactly(value.length);
    if (!ArrayBuffer.isView(value) && !this.data.lists.has(value as object)) return EMPTY;
    const array = value as TypedArray | unknown[];
    if (!this.arrays.has(array))
      this.arrays.set(array, {
        ...EMPTY,
        arrays: new Set([{ length: exactly(array.length), content: this.content(array) }]),
      });
    return this.arrays.get(array) as Value;
  }

  /** An array that a platform passes in. */
  foreign(kind: string): Value {
    return { ...EMPTY, arrays: new Set([{ length: NATURAL, content: new Cell(STORAGES[kind], STORAGES[kind]) }]) };
  }

  /** One array that stands for whichever of these a value is, for reading. */
  summary({ arrays = NO_ARRAYS }: Value): KnownArray {
    const known = this.summaries.get(arrays);
    if (known) return known;
    const all = [...arrays];
    const inner = new Set(all.flatMap(({ content }) => [...(content.value.arrays ?? [])]));
    const range = all.map(({ content }): Interval => content.value).reduce(hull, EMPTY);
    const content = new Cell({ ...range, arrays: inner.size > 0 ? inner : undefined });
    for (const array of all) array.content.summaries.push(content);
    const summary = { length: all.map(({ length }) => length).reduce(hull, EMPTY), content };
    this.summaries.set(arrays, summary);
    return summary;
  }

  ofField(field: Field): Cell {
    return this.cell(root(field), () => new Cell(this.joined(root(field).values.values())));
  }

  ofVariable(variable: Variable): Cell {
    return this.cell(variable, () => new Cell(this.constant(variable.value)));
  }

  ofResult(fn: Fn): Cell {
    return this.cell(fn, () => new Cell());
  }

  /** Of a list, or of a typed array's buffer. */
  isWritten(storage: object): boolean {
    return this.cells.get(storage)?.isWritten ?? false;
  }

  read(cell: Cell, reader: Fn): Value {
    cell.readers.add(reader);
    return cell.value;
  }

  /** `place` stands for the code that writes. */
  write(cell: Cell, given: Value, place: unknown): void {
    const value = isWithin(given, cell.storage) ? given : wrap(given, cell.storage);
    cell.isWritten = true;
    if (includes(cell.value, value)) return;
    const [before, growths] = [cell.value, (cell.growths.get(place) ?? 0) + 1];
    cell.growths.set(place, growths);
    cell.value = either(before, value);
    if (growths > PATIENCE) {
      const step = (size: number): number => STEPS.find((bound) => bound >= size) ?? Infinity;
      const least = value.least < before.least ? -step(-value.least) - 1 : before.least;
      const most = value.most > before.most ? step(value.most) : before.most;
      cell.value = {
        ...cell.value,
        least: Math.max(least, cell.storage.least),
        most: Math.min(most, cell.storage.most),
      };
    }
    for (const reader of cell.readers) this.due.add(reader);
    for (const summary of cell.summaries) {
      if (includes(summary.value, cell.value)) continue;
      summary.value = either(summary.value, cell.value);
      for (const reader of summary.readers) this.due.add(reader);
    }
  }
}
