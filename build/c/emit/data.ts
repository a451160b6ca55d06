// Writes the values that the code uses as static C data.
import { fits, type Data, type Stored, type TypedArray } from '../check/data.ts';
import { Fn, type Variable } from '../ir.ts';
import { adapterOf, conventionOf } from '../lower/function-values.ts';
import {
  isWidened,
  required,
  type ArrayType,
  type CType,
  type Field,
  type FunctionType,
  type RecordType,
} from '../types.ts';
import { declare, type Layout } from './layout.ts';
import type { Names } from './names.ts';

export function numberText(value: number): string {
  if (value === -0x80000000) return 'INT32_MIN';
  return value < 0 ? `(${value})` : String(value + 0);
}

function wrapped(items: readonly string[]): string {
  const lines = items.join(', ').match(/.{1,110}(?:, |$)|.+?(?:, |$)/g) ?? ['0'];
  return lines.length > 1 ? `{\n${lines.map((line) => `    ${line.trimEnd()}\n`).join('')}}` : `{${lines.join('')}}`;
}

/** Without its last zeros. */
function elementsOf(array: TypedArray): string[] {
  const items = Array.from(array.subarray(0, array.findLastIndex((item) => item !== 0) + 1));
  return items.map((item) => (item === -0x80000000 ? 'INT32_MIN' : String(item)));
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

/** Each value is written when it is first mentioned. */
export class DataWriter {
  private readonly strings = new Map<string, string>();
  private readonly macros = new Map<string, string>();
  private readonly heads: string[] = [];
  private readonly constants = new Map<string, string>();
  private readonly definitions: string[] = [];
  private readonly seen = new Set<unknown>();
  /** Definitions that are still to be written. A long chain of records would overflow the stack. */
  readonly pending: (() => void)[] = [];

  constructor(
    private readonly names: Names,
    private readonly layout: Layout,
    private readonly data: Data,
    /** Names a function, and has it written. */
    private readonly useFunction: (fn: Fn) => string,
  ) {}

  private define(
    owner: unknown,
    wanted: string,
    head: (name: string) => string,
    initializer: () => string | undefined,
  ): string {
    const name = this.names.of(owner, wanted);
    if (this.seen.has(owner)) return name;
    this.seen.add(owner);
    this.heads.push(`static ${head(name)} UNUSED;`);
    this.pending.push(() => {
      const text = initializer();
      if (text) this.definitions.push(`static ${head(name)} = ${text};`);
    });
    return name;
  }

  variable(variable: Variable): string {
    const head = (name: string): string => declare(this.layout.of(variable.type), name);
    return this.define(variable, variable.name, head, () => this.initializer(variable.value, variable.type));
  }

  /** An expression for a value that never changes. */
  constant(value: unknown, type: CType, name?: string): string {
    const text = this.initializer(value, type);
    if (typeof value === 'number' && name) {
      const macro = this.names.of(`macro ${name} ${text}`, name);
      this.macros.set(macro, `#define ${macro} ${text}`);
      return macro;
    }
    if (required(type).kind !== 'array') return text;
    if (!value) return `((${this.layout.of(type)})${text})`;
    const origin =
      this.data.lists.get(value as object)?.origin ?? this.data.buffers.get((value as TypedArray).buffer)?.origin;
    const array = this.names.of(value, origin?.name ?? 'array');
    this.constants.set(array, `static const ${this.layout.of(type)} ${array} UNUSED = ${text};`);
    return array;
  }

  /** Equal strings share one address, so `===` compares pointers. */
  private string(text: string): string {
    const words = text.match(/[A-Za-z0-9]+/g)?.slice(0, 4) ?? [];
    const name = this.strings.get(text) ?? this.names.of(`string ${text}`, ['str', ...words].join('_'));
    this.strings.set(text, name);
    return `(&${name})`;
  }

  code(fn: Fn, type: FunctionType): string {
    return `((js_code)${this.useFunction(adapterOf(fn, type))})`;
  }

  /** For a function that captures no locals. */
  functionValue(fn: Fn, type: FunctionType): string {
    const code = this.code(fn, type);
    if (!conventionOf(type).hasFrame) return code;
    return `(&${this.define(
      code,
      `${fn.name}_callback`,
      (name) => `js_callback ${name}`,
      () => `{${code}, NULL}`,
    )})`;
  }

  private initializer(value: unknown, whole: CType): string {
    const type = required(whole);
    // A field that accessors serve has no value, and is never read.
    if (value === null || value === undefined || !fits(value, whole)) {
      const absence = value === undefined && whole.kind === 'optional' ? 1 : 0;
      if (isWidened(whole)) return absence ? 'JS_UNDEFINED' : 'JS_NULL';
      if (type.kind === 'number' || type.kind === 'boolean') return '0';
      return type.kind === 'array' ? `{(void *)${absence}, 0}` : `((${this.layout.of(type)})${absence})`;
    }
    if (typeof value === 'number') return numberText(value);
    if (typeof value === 'string') return this.string(value);
    if (value instanceof Fn) return this.functionValue(value, type as FunctionType);
    if (type.kind === 'record') return `(&${this.record(value as object)})`;
    if (type.kind !== 'array') return String(value);
    return type.typed ? this.typedArray(value as TypedArray, type) : this.list(value as object);
  }

  private record(object: object): string {
    const { type, origin } = this.data.records.get(object) as Stored<RecordType>;
    const { layout } = this;
    const [owner, field, index] = layout.nests.get(object) ?? [];
    if (owner && field) return `${this.member(owner, field)}${index === undefined ? '' : `[${index}]`}`;
    return this.define(
      object,
      origin.name,
      (name) => `${layout.structName(type)} ${name}`,
      () => this.fields(object),
    );
  }

  private member(owner: object, field: Field): string {
    return `${this.record(owner)}.${this.layout.fieldName(this.data.records.get(owner)?.type as RecordType, field)}`;
  }

  /** Undefined if all are zero. */
  private fields(object: object): string | undefined {
    const { type } = this.data.records.get(object) as Stored<RecordType>;
    const { layout } = this;
    const lines = layout.fieldsOf(type).flatMap((field) => {
      const value = field.values.get(object);
      let text: string | undefined;
      if (layout.isInside(field)) text = wrapped(elementsOf(value as TypedArray));
      else if (!layout.isNested(field)) text = this.initializer(value, field.type);
      else if (field.type.kind === 'record') text = this.fields(value as object);
      else {
        const items = (value as object[]).map((item, i) => [i, this.fields(item)]).filter(([, item]) => item);
        text = `{${items.map(([i, item]) => `[${i}] = ${item}`).join(', ') || '0'}}`;
      }
      return !text || /^(0|false|\{0\})$/.test(text) ? [] : [`    .${layout.fieldName(type, field)} = ${text},\n`];
    });
    return lines.length > 0 ? `{\n${lines.join('')}}` : undefined;
  }

  private list(value: object): string {
    const stored = this.data.lists.get(value) as Stored<ArrayType> & { items: unknown[] };
    const { type, origin, items } = stored;
    const isFixed = items.length > 0 && this.data.unwritten.has(value);
    const head = (name: string): string =>
      `${declare(this.layout.of(type.element), isFixed ? `const ${name}` : name)}[${Math.max(items.length, 1)}]`;
    const initializer = (): string | undefined =>
      items.length > 0 ? wrapped(items.map((item) => this.initializer(item, type.element))) : undefined;
    return `{${isFixed ? '(void *)' : ''}${this.define(stored, `${origin.name}_data`, head, initializer)}, ${items.length}}`;
  }

  /** Views of one buffer share their storage, as they do in JavaScript. */
  private typedArray(value: TypedArray, type: ArrayType): string {
    const { buffer } = value;
    const whole = new (value.constructor as new (buffer: ArrayBufferLike) => TypedArray)(buffer);
    const [owner, field] = this.layout.homes.get(buffer) ?? [];
    const isBlank = (): boolean => whole.every((item) => item === 0);
    const isFixed = !owner && this.data.unwritten.has(buffer) && !isBlank();
    const storage =
      owner && field
        ? this.member(owner, field)
        : this.define(
            buffer,
            `${this.data.buffers.get(buffer)?.origin.name}_data`,
            (name) => `${isFixed ? 'const ' : ''}${type.typed?.storage} ${name}[${Math.max(whole.length, 1)}]`,
            () => (isBlank() ? undefined : wrapped(elementsOf(whole))),
          );
    const offset = value.byteOffset / value.BYTES_PER_ELEMENT;
    return `{${isFixed ? `(${type.typed?.storage} *)` : ''}${storage}${offset > 0 ? ` + ${offset}` : ''}, ${value.length}}`;
  }

  declarations(): string {
    const strings = Array.from(
      this.strings,
      ([text, name]) => `static const String ${name} UNUSED = {${stringLiteral(text)}, ${text.length}};`,
    );
    return [[...this.macros.values()], strings, this.heads, [...this.constants.values()], this.definitions]
      .map((lines) => lines.join('\n'))
      .join('\n\n');
  }
}
