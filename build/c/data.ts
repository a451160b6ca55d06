// Writes the values that the top level left behind as static C data.
import type ts from 'typescript';
import { refuse } from './diagnostics.ts';
import { plainName, type Names } from './names.ts';
import { declare, usedFields, type ArrayType, type CType, type RecordType } from './types.ts';

/** Where a value was found: a name to derive its C name from, and the node to blame. */
export interface Origin {
  readonly name: string;
  readonly node: ts.Node;
}

interface StoredRecord {
  readonly type: RecordType;
  readonly origin: Origin;
  readonly initializers: Map<string, string>;
}

type TypedArray = Int8Array | Uint8Array | Int16Array | Uint16Array | Int32Array;

export function isInt32(value: unknown): value is number {
  return typeof value === 'number' && (value | 0) === value;
}

export function numberText(value: number): string {
  return value === -0x80000000 ? 'INT32_MIN' : String(value);
}

function wrapped(items: readonly (string | number)[]): string {
  const lines = items.join(', ').match(/.{1,110}(?:, |$)|.+?(?:, |$)/g) ?? [];
  return lines.length > 1 ? `{\n${lines.map((line) => `    ${line.trimEnd()}\n`).join('')}}` : `{${lines.join('')}}`;
}

/** UTF-16, so that `length` and `charCodeAt` agree with JavaScript for any text. */
function stringLiteral(text: string): string {
  const escaped = text.replace(/[^ -~]|["\\?]/g, (unit) => {
    const code = unit.charCodeAt(0);
    if (code < 0x200) return code >= 32 && code < 127 ? `\\${unit}` : `\\${code.toString(8).padStart(3, '0')}`;
    return `\\x${code.toString(16)}" u"`;
  });
  return `u"${escaped}"`;
}

export class Data {
  private readonly strings = new Map<string, string>();
  private readonly records = new Map<object, StoredRecord>();
  private readonly storedAs = new Map<object, string>();
  private readonly constants = new Map<string, string>();
  private readonly arrays: string[] = [];
  private readonly variables: string[] = [];

  constructor(
    private readonly names: Names,
    /** The name of the top-level constant that holds an object, if one does. */
    private readonly nameOf: (value: object) => string | undefined,
    /** Marks a function as reachable and names it; undefined if it is not a top-level declaration. */
    private readonly useFunction: (value: unknown) => { name: string; type: CType } | undefined,
  ) {}

  /** An expression for a value that never changes. */
  constant(value: unknown, type: CType, origin: Origin): string {
    if (type.kind !== 'array' && type.kind !== 'number' && type.kind !== 'boolean') {
      return this.initializer(value, type, origin);
    }
    const initializer = this.initializer(value, type, origin);
    if (type.kind !== 'array') return this.define(origin.name, initializer);
    const name = this.objectName(value as object, origin);
    this.constants.set(name, `static const ${type.c} ${name} = ${initializer};`);
    return name;
  }

  /** A macro, because a `case` label cannot be a variable. */
  define(wanted: string, text: string): string {
    const name = this.names.of(`constant ${wanted} ${text}`, wanted);
    this.constants.set(name, `#define ${name} ${text.startsWith('-') ? `(${text})` : text}`);
    return name;
  }

  variable(value: unknown, type: CType, origin: Origin): void {
    this.variables.push(`static ${declare(type, origin.name)} = ${this.initializer(value, type, origin)};`);
  }

  /** Equal strings share one address, so `===` compares pointers. */
  string(text: string): string {
    const words = text.match(/[A-Za-z0-9]+/g)?.slice(0, 4) ?? [];
    const name = this.strings.get(text) ?? this.names.of(`string ${text}`, ['str', ...words].join('_'));
    this.strings.set(text, name);
    return `&${name}`;
  }

  private objectName(value: object, origin: Origin): string {
    return this.nameOf(value) ?? this.names.of(value, origin.name);
  }

  private initializer(value: unknown, type: CType, origin: Origin): string {
    if (value === null && (type.kind === 'record' || type.kind === 'function')) return 'NULL';
    if (type.kind === 'number' && typeof value === 'number') {
      return isInt32(value) ? numberText(value) : refuse(origin.node, 'integer', `${origin.name} (${value})`);
    }
    if (type.kind === 'boolean' && typeof value === 'boolean') return String(value);
    if (type.kind === 'string' && typeof value === 'string') return this.string(value);
    if (type.kind === 'function' && typeof value === 'function') {
      const found = this.useFunction(value) ?? refuse(origin.node, 'anonymous', origin.name);
      return found.type === type ? found.name : refuse(origin.node, 'conversion', found.name, type.name);
    }
    if (typeof value === 'object' && value !== null) {
      if (type.kind === 'record') return this.record(value, type, origin);
      if (type.kind === 'array' && (type.storage ? value.constructor.name === type.name : Array.isArray(value))) {
        return type.storage ? this.typedArray(value as TypedArray, type, origin) : this.list(value as [], type, origin);
      }
    }
    return refuse(origin.node, 'data', origin.name, `a value of type ${type.name}`);
  }

  /** True the first time that an object is seen. */
  private claim(value: object, type: CType, origin: Origin): boolean {
    const before = this.storedAs.get(value);
    if (before !== undefined && before !== type.name) refuse(origin.node, 'aliasedData', origin.name);
    this.storedAs.set(value, type.name);
    return before === undefined;
  }

  private record(value: object, type: RecordType, origin: Origin): string {
    const name = this.objectName(value, origin);
    if (this.claim(value, type, origin)) {
      this.records.set(value, { type, origin: { name, node: origin.node }, initializers: new Map() });
    }
    return `&${name}`;
  }

  private list(value: unknown[], type: ArrayType, origin: Origin): string {
    if (value.length === 0) return '{NULL, 0}';
    const name = this.objectName(value, origin);
    const storage = this.names.of(`data ${name}`, `${name}_data`);
    if (this.claim(value, type, origin)) {
      const items = Array.from(value, (item, i) =>
        this.initializer(item, type.element, { ...origin, name: `${name}_${i}` }),
      );
      this.arrays.push(`static ${declare(type.element, storage)}[${value.length}] = ${wrapped(items)};`);
    }
    return `{${storage}, ${value.length}}`;
  }

  /** Views of one buffer share their storage, as they do in JavaScript. */
  private typedArray(value: TypedArray, type: ArrayType, origin: Origin): string {
    const storage = this.names.of(value.buffer, `${this.objectName(value, origin)}_data`);
    if (this.claim(value.buffer, type, origin)) {
      const whole = new (value.constructor as new (buffer: ArrayBufferLike) => TypedArray)(value.buffer);
      const items = Array.from(whole.subarray(0, whole.findLastIndex((item) => item !== 0) + 1), numberText);
      const initializer = items.length > 0 ? ` = ${wrapped(items)}` : '';
      this.arrays.push(`static ${type.storage} ${storage}[${Math.max(whole.length, 1)}]${initializer};`);
    }
    const offset = value.byteOffset / value.BYTES_PER_ELEMENT;
    return `{${storage}${offset > 0 ? ` + ${offset}` : ''}, ${value.length}}`;
  }

  /** Visits the fields that have come into use since the last call. Those may hold more functions to translate. */
  visitFields(): void {
    for (const [value, { type, origin, initializers }] of this.records) {
      for (const [field, fieldType] of type.fields) {
        if (initializers.has(field)) continue;
        const inner = { ...origin, name: `${origin.name}_${field}` };
        initializers.set(field, this.initializer((value as Record<string, unknown>)[field], fieldType, inner));
      }
    }
  }

  /** JavaScript packs an object in the order of its keys, and C in the order of its interface. */
  checkFieldOrder(type: RecordType): void {
    const expected = type.properties.map(({ name }) => name).join();
    for (const [value, stored] of this.records) {
      if (stored.type !== type || Object.keys(value).join() === expected) continue;
      refuse(stored.origin.node, 'fieldOrder', stored.origin.name);
    }
  }

  declarations(): string {
    const records = [...this.records.values()];
    const head = ({ type, origin }: StoredRecord): string =>
      `static ${type.frozen ? 'const ' : ''}${type.name} ${origin.name}`;
    const definitions = records.map((record) => {
      const fields = usedFields(record.type).map(
        ([name]) => `    .${plainName(name)} = ${record.initializers.get(name)},\n`,
      );
      return `${head(record)} = {${fields.length > 0 ? `\n${fields.join('')}` : '0'}};`;
    });
    return [
      [...this.strings].map(
        ([text, name]) => `static const String ${name} = {${stringLiteral(text)}, ${text.length}};`,
      ),
      records.map((record) => `${head(record)};`),
      this.arrays,
      [...this.constants.values()],
      definitions,
      this.variables,
    ]
      .map((lines) => lines.join('\n'))
      .join('\n\n');
  }
}
