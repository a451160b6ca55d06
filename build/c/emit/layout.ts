// How each type is written in C, and where a record's fields lie.
import type { Stored, TypedArray } from '../check/data.ts';
import { forEachExpr, type Expr, type Fn } from '../ir.ts';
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

export function innerRecord({ type }: { readonly type: CType }): RecordType | undefined {
  const inner = type.kind === 'array' ? type.element : type;
  return inner.kind === 'record' ? root(inner) : undefined;
}

/** The fields that are used for more than reading one of their elements, or whose elements could be replaced by another path. */
function fieldsPassedWhole(functions: readonly Fn[]): Set<Field> {
  const uses = new Map<Field, number>();
  const replaced = new Set<RecordType | undefined>();
  const count = (expr: Expr | undefined, by: number): unknown =>
    expr?.kind === 'field' && uses.set(root(expr.field), (uses.get(root(expr.field)) ?? 0) + by);
  for (const fn of functions) {
    forEachExpr(fn, (expr) => {
      count(expr, 1);
      if (expr.kind === 'element') count(expr.operands[0], -1);
      const [target] = expr.operands;
      if (expr.kind === 'assign' && target.kind === 'element') replaced.add(innerRecord(target));
    });
  }
  return new Set([...uses].flatMap(([field, left]) => (left > 0 || replaced.has(innerRecord(field)) ? [field] : [])));
}

export class Layout {
  private readonly used = new Set<Field>();
  private readonly records = new Map<RecordType, Names>();
  private readonly lists = new Map<string, string>();
  /** The typed arrays that lie inside their records, with their length. */
  private readonly inside = new Map<Field, number>();
  /** The record and field that each of those arrays' buffers lies in. */
  readonly homes = new Map<ArrayBufferLike, [object, Field]>();
  /** The fields whose records lie inside their owners, with the length if they are a list. */
  private readonly nested = new Map<Field, number | undefined>();
  /** The record and field that each of those records lies in, and its place in the list. */
  readonly nests = new Map<object, [object, Field, number | undefined]>();

  constructor(
    private readonly names: Names,
    functions: readonly Fn[],
    stored: ReadonlyMap<object, Stored<RecordType>>,
  ) {
    for (const fn of functions) forEachExpr(fn, (expr) => expr.kind === 'field' && this.used.add(root(expr.field)));
    const passedWhole = fieldsPassedWhole(functions);
    for (const record of new Set(Array.from(stored.values(), ({ type }) => root(type)))) {
      for (const field of record.copied ? this.fieldsOf(record) : []) {
        this.tryInside(field);
        if (field.type.kind === 'record' || !passedWhole.has(field)) this.tryNested(record, field);
      }
    }
  }

  /** The same for a record, or for a list of records that is only ever indexed. */
  private tryNested(owner: RecordType, field: Field): void {
    const isList = field.type.kind === 'array';
    const type = innerRecord(field);
    if (field.written || !type?.copied || this.holds(type, owner)) return;
    const lists = [...field.values.values()].map((value) => (isList ? value : [value]) as unknown[]);
    const members = lists.flat();
    const isOwn = (member: unknown): boolean => type.objects.has(member as object) && !this.nests.has(member as object);
    if (!members.every(isOwn) || new Set(members).size < members.length) return;
    if (lists.some((list) => list.length === 0 || list.length !== lists[0].length)) return;
    this.nested.set(field, isList ? lists[0].length : undefined);
    for (const [i, object] of [...field.values.keys()].entries())
      lists[i].forEach((member, at) => this.nests.set(member as object, [object, field, isList ? at : undefined]));
  }

  private holds(outer: RecordType, inner: RecordType): boolean {
    return (
      outer === inner ||
      this.fieldsOf(outer).some((field) => this.isNested(field) && this.holds(innerRecord(field) as RecordType, inner))
    );
  }

  isNested(field: Field): boolean {
    return this.nested.has(root(field));
  }

  /** Whether it has no pointers to what it holds. */
  isFlat(record: RecordType): boolean {
    return this.fieldsOf(record).every((field) =>
      this.isNested(field)
        ? this.isFlat(innerRecord(field) as RecordType)
        : this.isInside(field) || !/record|array/.test(required(field.type).kind),
    );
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
    const structs = new Map<RecordType, string>();
    const define = (record: RecordType): void => {
      const fields = this.fieldsOf(record).map((field) => {
        const name = this.fieldName(record, field);
        if (this.isNested(field)) {
          const [inner, length] = [innerRecord(field) as RecordType, this.nested.get(field)];
          define(inner);
          return `    ${this.structName(inner)} ${name}${length ? `[${length}]` : ''};`;
        }
        const storage = field.type.kind === 'array' && this.inside.has(field) && field.type.typed?.storage;
        return `    ${storage ? `${storage} ${name}[${this.inside.get(field)}]` : declare(this.of(field.type), name)};`;
      });
      structs.set(record, `struct ${this.structName(record)} {\n${fields.join('\n') || '    char unused;'}\n};`);
    };
    for (const record of this.records.keys()) define(record);
    const forward = Array.from(
      this.records.keys(),
      (record) => `typedef struct ${this.structName(record)} ${this.structName(record)};`,
    );
    const lists = Array.from(
      this.lists,
      ([element, name]) => `typedef struct { ${declare(element, '*data')}; int32_t length; } ${name};`,
    );
    return [forward.join('\n'), lists.join('\n'), ...structs.values()].join('\n\n');
  }
}
