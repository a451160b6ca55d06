// The values that the top level left behind, as far as the code can reach them.
import ts from 'typescript';
import { refuse, type Diagnostics } from '../diagnostics.ts';
import { Fn, isInt32 } from '../ir.ts';
import {
  BROKEN,
  describe,
  fieldOf,
  matches,
  newFunctionType,
  optional,
  required,
  root,
  unify,
  VOID,
  type ArrayType,
  type CType,
  type Field,
  type FunctionType,
  type RecordType,
} from '../types.ts';
import { bare } from './program.ts';

/** Where a value was found: a name to derive its C name from, and the node to blame. */
export interface Origin {
  readonly name: string;
  readonly node: ts.Node;
}

export interface Stored<Type> {
  readonly type: Type;
  readonly origin: Origin;
}

export type TypedArray = Int8Array | Uint8Array | Int16Array | Uint16Array | Int32Array;

/** Stands for the value of a field that an object serves by an accessor. */
export const ACCESSED = Symbol('accessor');
const REFUSED_VALUE = Symbol('refused');

/** Gives the copy of a function that suits a slot. `owner` is the object that has it as a property. */
export type FindFunction = (value: object, type: FunctionType, origin: Origin, owner?: object, field?: Field) => Fn;

export function fits(value: unknown, type: CType): boolean {
  if (type === BROKEN) return true;
  if (value === null || value === undefined) return type.kind === 'optional';
  const wanted = required(type);
  if (wanted.kind === 'array')
    return wanted.typed ? value.constructor?.name === wanted.typed.name : Array.isArray(value);
  if (wanted.kind === 'function') return typeof value === 'function' || value instanceof Fn;
  return wanted.kind === 'record' ? Object(value) === value : typeof value === wanted.kind;
}

export function descriptorOf(object: object | null, name: string): PropertyDescriptor | undefined {
  return object
    ? (Object.getOwnPropertyDescriptor(object, name) ?? descriptorOf(Object.getPrototypeOf(object), name))
    : undefined;
}

/** Follows an origin into the literal that it was written as, if it was. */
function within({ name, node }: Origin, key: string | number): Origin {
  const written = 'initializer' in node && node.initializer ? (node.initializer as ts.Expression) : node;
  const literal = ts.isExpression(written) ? bare(written) : written;
  let inner: ts.Node | undefined;
  if (ts.isArrayLiteralExpression(literal) && !literal.elements.some(ts.isSpreadElement))
    inner = literal.elements[+key];
  if (ts.isObjectLiteralExpression(literal))
    inner = literal.properties.find((property) => property.name?.getText() === key);
  return { name: `${name}_${key}`, node: inner ?? node };
}

export class Data {
  readonly records = new Map<object, Stored<RecordType>>();
  readonly lists = new Map<object, Stored<ArrayType> & { items: unknown[] }>();
  readonly buffers = new Map<ArrayBufferLike, Stored<ArrayType>>();
  /** The lists and buffers that no code changes. */
  readonly unwritten = new Set<object>();
  /** The records that are packed, each with its keys in order. */
  readonly packed: [RecordType, string][] = [];

  constructor(
    private readonly diagnostics: Diagnostics,
    /** The top-level constant that holds an object, if one does. */
    private readonly holderOf: (value: unknown) => Origin | undefined,
    private readonly findFunction: FindFunction,
  ) {}

  /** Takes in a value that must fit its type. Gives it back, or its copy if it is a function. */
  place(value: unknown, type: CType, origin: Origin): unknown {
    this.check(value, type, origin);
    return this.take(value, type, origin);
  }

  private check(value: unknown, type: CType, origin: Origin): void {
    if (value === null && type.kind === 'record') root(type).absent = true;
    else if (!fits(value, type) && !(value === null && type.kind === 'function'))
      refuse(origin.node, 'data', origin.name, `a value of type ${describe(type)}`);
    if (typeof value === 'number' && !isInt32(value)) refuse(origin.node, 'integer', `${origin.name} (${value})`);
  }

  private take(value: unknown, slot: CType, found: Origin, owner?: object, field?: Field): unknown {
    if (Object(value) !== value || !fits(value, slot)) return value;
    const object = value as object;
    const type = required(slot);
    if (type.kind === 'function') return this.findFunction(object, type, found, owner, field);
    const origin = this.holderOf(value) ?? found;
    if (type.kind === 'record') {
      if (this.lists.has(object)) refuse(origin.node, 'aliasedData', origin.name);
      if (this.claim(this.records, object, { type, origin })) root(type).objects.add(object);
    } else if (type.kind === 'array' && type.typed)
      this.claim(this.buffers, (value as TypedArray).buffer, { type, origin });
    else if (type.kind === 'array') {
      if (this.records.has(object)) refuse(origin.node, 'aliasedData', origin.name);
      const items: unknown[] = [];
      if (!this.claim(this.lists, object, { type, origin, items })) return value;
      for (const [i, item] of (value as unknown[]).entries())
        items.push(this.place(item, type.element, within(origin, i)));
    }
    return value;
  }

  /** True the first time that an object is seen. After that, the types that it is seen as become one. */
  private claim<Key, Entry extends Stored<CType>>(known: Map<Key, Entry>, key: Key, entry: Entry): boolean {
    const before = known.get(key);
    if (!before) known.set(key, entry);
    else if (matches(before.type, entry.type)) unify(entry.type, before.type);
    else refuse(entry.origin.node, 'aliasedData', entry.origin.name);
    return !before;
  }

  types(): Set<RecordType> {
    return new Set(Array.from(this.records.values(), ({ type }) => root(type)));
  }

  private originOf(object: object, field: Field): Origin {
    return within((this.records.get(object) as Stored<RecordType>).origin, field.name.replace(/[<@].*/, ''));
  }

  private visit(object: object, field: Field): void {
    const name = field.name.replace(/<.*/, '');
    const descriptor = field.fetch ? { value: field.fetch(object) } : descriptorOf(object, name);
    const value = descriptor && !('value' in descriptor) ? ACCESSED : descriptor?.value;
    const origin = this.originOf(object, field);
    // If it is refused, it is not looked at again.
    field.values.set(object, REFUSED_VALUE);
    this.diagnostics.attempt(origin.node, () => {
      const taken = this.take(value, field.type, origin, object, field);
      root(field).values.set(object, taken);
    });
  }

  /** An accessor is a function in a field of its own. */
  private addAccessor(record: RecordType, field: Field, kind: 'get' | 'set'): void {
    const name = `${kind} ${field.name}`;
    if (root(record).fields.some((other) => other.name === name)) return;
    const signature =
      kind === 'get' ? { parameters: [], result: field.type } : { parameters: [field.type], result: VOID };
    const type = newFunctionType(() => signature);
    type.receivers.add(record);
    fieldOf(record, name, optional(type), field.at).fetch = (object) => descriptorOf(object, field.name)?.[kind];
  }

  /** Visits the fields that have come into use, and says whether there were any. They may hold more functions. */
  sweep(): boolean {
    let changed = false;
    for (const record of this.types()) {
      const count = record.fields.length;
      for (const field of record.fields) {
        for (const object of record.objects) {
          if (record.merged || field.values.has(object)) continue;
          this.visit(object, field);
          changed = true;
        }
        if (![...field.values.values()].includes(ACCESSED)) continue;
        if (field.read) this.addAccessor(record, field, 'get');
        if (field.written) this.addAccessor(record, field, 'set');
      }
      changed ||= record.fields.length > count;
    }
    return changed;
  }

  private checkField(record: RecordType, field: Field, object: object, value: unknown): void {
    if (value === ACCESSED || value === REFUSED_VALUE) return;
    const origin = this.originOf(object, field);
    const twins = record.fields.filter((other) => other.name === field.name && fits(value, other.type));
    if (twins.length > 1 && twins.some(({ written }) => written)) refuse(origin.node, 'aliasedData', origin.name);
    const isBlank = value === undefined && (field.name in object || field.name.startsWith('#'));
    // It belongs to another member of a union, or is declared with `!` and given its value later.
    const excused =
      (record.mixed && !isBlank && value !== null) ||
      (isBlank && ts.isPropertyDeclaration(field.at) && field.at.exclamationToken);
    if (fits(value, field.type) || !(excused || twins.length > 0)) this.check(value, field.type, origin);
    else if (field.type.kind === 'record') root(field.type).absent = true;
  }

  /** Once it is known which lists and buffers are ever written. */
  settle(isWritten: (storage: object) => boolean): void {
    for (const storage of [...this.lists.keys(), ...this.buffers.keys()])
      if (!isWritten(storage)) this.unwritten.add(storage);
    for (const [list, { origin }] of this.lists)
      if (isWritten(list) && Object.isFrozen(list) && (list as unknown[]).length > 0)
        this.diagnostics.attempt(origin.node, () => refuse(origin.node, 'frozen', origin.name));
  }

  /** Once no type can change any more. */
  checkFields(): void {
    for (const record of this.types())
      for (const field of record.fields)
        for (const [object, value] of field.values)
          this.diagnostics.attempt(field.at, () => this.checkField(record, field, object, value));
    // JavaScript packs an object in the order of its keys, and C in the order of its type.
    for (const [record, keys] of this.packed) {
      for (const object of root(record).objects) {
        const { node, name } = (this.records.get(object) as Stored<RecordType>).origin;
        if (Object.keys(object).join() !== keys) this.diagnostics.attempt(node, () => refuse(node, 'fieldOrder', name));
      }
    }
  }
}
