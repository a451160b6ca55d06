// How each type is written in C, and where a record's fields lie.
import type { Stored, TypedArray } from '../check/data.ts';
import { forEachExpr, type Fn } from '../ir.ts';
import { ANY_FRAME, conventionOf } from '../lower/function-values.ts';
import { isWidened, required, root, type CType, type Field, type RecordType } from '../types.ts';
import { Names } from './names.ts';

const SIMPLE: Record<string, string> = {
  number: 'int32_t',
  wide: 'int64_t',
  boolean: 'bool',
  string: 'const String *',
  void: 'void',
};

export function declare(type: string, name: string): string {
  return type.endsWith('*') ? `${type}${name}` : `${type} ${name}`;
}

export class Layout {
  private readonly used = new Set<Field>();
  private readonly records = new Map<RecordType, Names>();
  private readonly lists = new Map<string, string>();
  /** The typed arrays that lie inside their records, with their length. */
  private readonly inside = new Map<Field, number>();
  /** The record and field that each of those arrays' buffers lies in. */
  readonly homes = new Map<ArrayBufferLike, [object, Field]>();

  constructor(
    private readonly names: Names,
    functions: readonly Fn[],
    stored: ReadonlyMap<object, Stored<RecordType>>,
  ) {
    for (const fn of functions) forEachExpr(fn, (expr) => expr.kind === 'field' && this.used.add(root(expr.field)));
    for (const record of new Set(Array.from(stored.values(), ({ type }) => root(type))))
      if (record.copied) for (const field of this.fieldsOf(record)) this.tryInside(field);
  }

  /** That needs every record to have an array of its own, of one length, which is never replaced. */
  private tryInside(field: Field): void {
    if (field.written || field.type.kind !== 'array' || !field.type.typed) return;
    const arrays = [...field.values.values()] as TypedArray[];
    const isOwn = (array: TypedArray): boolean =>
      ArrayBuffer.isView(array) &&
      array.length === arrays[0].length &&
      array.byteLength === array.buffer.byteLength &&
      !this.homes.has(array.buffer);
    if (
      !arrays.every(isOwn) ||
      arrays[0].length === 0 ||
      new Set(arrays.map(({ buffer }) => buffer)).size < arrays.length
    )
      return;
    this.inside.set(field, arrays[0].length);
    for (const [object, array] of field.values) this.homes.set((array as TypedArray).buffer, [object, field]);
  }

  isInside(field: Field): boolean {
    return this.inside.has(root(field));
  }

  fieldsOf(record: RecordType): Field[] {
    return root(record).fields.filter((field) => this.used.has(field));
  }

  structName(record: RecordType): string {
    if (!this.records.has(root(record))) this.records.set(root(record), new Names('local'));
    return this.names.of(root(record), root(record).name);
  }

  fieldName(record: RecordType, field: Field): string {
    this.structName(record);
    return (this.records.get(root(record)) as Names).of(root(field), field.name);
  }

  /** The type as it stands before a variable's name. */
  of(whole: CType): string {
    if (isWidened(whole)) return 'Maybe';
    const type = required(whole);
    if (type === ANY_FRAME) return 'void *';
    if (type.kind === 'record') return `${this.structName(type)} *`;
    if (type.kind === 'function') return conventionOf(type).hasFrame ? 'const js_callback *' : 'js_code';
    if (type.kind !== 'array') return SIMPLE[type.kind];
    if (type.typed) return type.typed.name;
    const element = this.of(type.element);
    const word = element.replace(/const | \*|_t$|js_/g, '').replace(/^./, (letter) => letter.toUpperCase());
    this.lists.set(element, this.names.of(`list of ${element}`, `${word}List`));
    return this.lists.get(element) as string;
  }

  declarations(): string {
    const structs: string[] = [];
    for (const record of this.records.keys()) {
      const fields = this.fieldsOf(record).map((field) => {
        const name = this.fieldName(record, field);
        const storage = field.type.kind === 'array' && this.inside.has(field) && field.type.typed?.storage;
        return `    ${storage ? `${storage} ${name}[${this.inside.get(field)}]` : declare(this.of(field.type), name)};`;
      });
      structs.push(`struct ${this.structName(record)} {\n${fields.join('\n') || '    char unused;'}\n};`);
    }
    const forward = Array.from(
      this.records.keys(),
      (record) => `typedef struct ${this.structName(record)} ${this.structName(record)};`,
    );
    const lists = Array.from(
      this.lists,
      ([element, name]) => `typedef struct { ${declare(element, '*data')}; int32_t length; } ${name};`,
    );
    return [forward.join('\n'), lists.join('\n'), ...structs].join('\n\n');
  }
}
