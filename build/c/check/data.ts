// The values that the top level left behind, as far as the code can reach them.
import { types } from 'node:util';
import ts from 'typescript';
import { refuse, type Diagnostics } from '../diagnostics.ts';
import { Fn, isInt32, type Variable } from '../ir.ts';
import {
  BOOLEAN,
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
import type { World } from './evaluate.ts';
import { bare } from './program.ts';
import { acceptArray, acceptRecord, lineageOf } from './values.ts';

/** Where a value was found: a name to derive its C name from, its path as the source would write it, and the node to blame. */
export interface Origin {
  readonly name: string;
  readonly path: string;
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

const LONGEST_NAME = 100;

/** Follows an origin into the literal that it was written as, if it was. */
function within({ name, path, node }: Origin, key: string | number): Origin {
  const written = 'initializer' in node && node.initializer ? (node.initializer as ts.Expression) : node;
  const literal = ts.isExpression(written) ? bare(written) : written;
  let inner: ts.Node | undefined;
  if (ts.isArrayLiteralExpression(literal) && !literal.elements.some(ts.isSpreadElement))
    inner = literal.elements[+key];
  if (ts.isObjectLiteralExpression(literal))
    inner = literal.properties.find((property) => property.name?.getText() === key);
  // A long chain of records, such as a linked list, would have ever longer names.
  if (name.length > LONGEST_NAME) return { name, path, node: inner ?? node };
  return {
    name: `${name}_${key}`,
    path: /^\d+$/.test(`${key}`) ? `${path}[${key}]` : `${path}.${key}`,
    node: inner ?? node,
  };
}

export class Data {
  readonly records = new Map<object, Stored<RecordType>>();
  readonly lists = new Map<object, Stored<ArrayType> & { items: unknown[] }>();
  readonly buffers = new Map<ArrayBufferLike, Stored<ArrayType>>();
  /** The lists and buffers that no code changes. */
  readonly unwritten = new Set<object>();
  /** The records that are looked up by a key, each with the keys that its type allows, and whether those are all. */
  readonly keyed: [RecordType, string[], Variable][] = [];
  /** The uses of `super`, each with the object whose method has it. */
  readonly supers: [object, ts.PropertyAccessExpression][] = [];
  private readonly accepted = new Set<object>();
  /** The records that are packed, each with its keys in order. */
  readonly packed: [RecordType, string][] = [];

  constructor(
    private readonly diagnostics: Diagnostics,
    private readonly world: World,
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
    if (!fits(value, type)) refuse(origin.node, 'data', origin.path, `a value of type ${describe(type)}`);
    if (typeof value === 'number' && !isInt32(value)) refuse(origin.node, 'integer', `\`${origin.path}\` (${value})`);
  }

  private take(value: unknown, slot: CType, found: Origin, owner?: object, field?: Field): unknown {
    if (Object(value) !== value || !fits(value, slot)) return value;
    const object = value as object;
    const type = required(slot);
    if (type.kind === 'function') return this.findFunction(object, type, found, owner, field);
    const origin = this.holderOf(value) ?? found;
    if (!this.accepted.has(object)) {
      if (type.kind === 'array') acceptArray(object, type, origin);
      else acceptRecord(object, origin, this.world);
      this.accepted.add(object);
    }
    if (type.kind === 'record') {
      if (ArrayBuffer.isView(object)) refuse(origin.node, 'aliasedData', origin.path);
      if (this.lists.has(object)) refuse(origin.node, 'aliasedData', origin.path);
      if (this.claim(this.records, object, { type, origin })) root(type).objects.add(object);
    } else if (type.kind === 'array' && type.typed)
      this.claim(this.buffers, (value as TypedArray).buffer, { type, origin });
    else if (type.kind === 'array') {
      if (this.records.has(object)) refuse(origin.node, 'aliasedData', origin.path);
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
    else refuse(entry.origin.node, types.isAnyArrayBuffer(key) ? 'sharedBuffer' : 'aliasedData', entry.origin.path);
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

  /** What JavaScript would do on a write or a read that C has no way to do. */
  private checkAccess(field: Field, object: object, { path, node }: Origin): void {
    const key = field.name.replace(/<.*/, '');
    const descriptor = descriptorOf(object, key);
    if (descriptor && !('value' in descriptor)) {
      const lacks = field.read && !descriptor.get ? 'get' : field.written && !descriptor.set ? 'set' : undefined;
      if (lacks) refuse(node, 'accessor', path, lacks);
      return;
    }
    const isLocked = descriptor?.writable === false || (!Object.hasOwn(object, key) && !Object.isExtensible(object));
    if (field.written && (isLocked || (Array.isArray(object) && !(Number(key) < object.length))))
      refuse(node, 'frozen', path);
    if (!Object.hasOwn(object, key) && this.isChangedAbove(object, field.name)) refuse(node, 'inherited', path);
  }

  private isChangedAbove(object: object, name: string): boolean {
    return lineageOf(object)
      .slice(1)
      .some((parent) => {
        const type = this.records.get(parent)?.type;
        return !!type && root(type).fields.some((other) => other.name === name && other.written);
      });
  }

  private checkField(field: Field, object: object, value: unknown): void {
    if (value === REFUSED_VALUE) return;
    const origin = this.originOf(object, field);
    if (!field.fetch) this.checkAccess(field, object, origin);
    if (value === ACCESSED) return;
    // It belongs to a subclass or to another member of a union, or is given its value later. Each use then checks for it.
    if (value === undefined || value === null) field.type = optional(field.type);
    this.check(value, field.type, origin);
  }

  /** Members of a union may give one name several types. Each object then has one of the fields, and a flag for it. */
  private separateTwins(record: RecordType, twins: readonly Field[]): void {
    const { name, at } = twins[0];
    for (const [i, twin] of twins.entries()) {
      twin.guard = fieldOf(record, `has ${name} ${i}`, BOOLEAN, at);
      twin.guard.read = true;
    }
    for (const object of record.objects) {
      const owners = twins.filter(({ values, type }) =>
        fits(values.get(object), twins.length > 1 ? type : optional(type)),
      );
      const isUnclear = owners.length > 1 && twins.some(({ written }) => written);
      if (isUnclear || typeof twins[0].values.get(object) === 'symbol') refuse(at, 'twins', name);
      for (const twin of twins) {
        twin.guard?.values.set(object, owners.includes(twin));
        if (!owners.includes(twin)) twin.values.set(object, undefined);
      }
    }
  }

  private checkRecord(record: RecordType): void {
    const fields = [...record.fields];
    for (const field of fields) {
      const twins = fields.filter(({ name }) => name === field.name);
      const fitting = [...field.values.values()]
        .filter((value) => typeof value !== 'symbol')
        .map((value) => fits(value, optional(field.type)));
      const isMixed = twins.length > 1 || (fitting.includes(true) && fitting.includes(false));
      if (isMixed && !field.guard) this.diagnostics.attempt(field.at, () => this.separateTwins(record, twins));
      for (const [object, value] of field.values)
        this.diagnostics.attempt(field.at, () => this.checkField(field, object, value));
    }
  }

  /** Once it is known which lists and buffers are ever written. */
  settle(isWritten: (storage: object) => boolean): void {
    for (const storage of [...this.lists.keys(), ...this.buffers.keys()])
      if (!isWritten(storage)) this.unwritten.add(storage);
    for (const [list, { origin }] of this.lists)
      if (isWritten(list) && Object.isFrozen(list) && (list as unknown[]).length > 0)
        this.diagnostics.attempt(origin.node, () => refuse(origin.node, 'frozen', origin.path));
  }

  /** Once no type can change any more. */
  checkFields(): void {
    for (const record of this.types()) this.checkRecord(record);
    for (const [home, node] of this.supers)
      if (this.isChangedAbove(home, node.name.text))
        this.diagnostics.attempt(node, () => refuse(node, 'inherited', node.getText()));
    for (const [record, keys, hasNoOthers] of this.keyed) {
      const found = [...root(record).objects].flatMap(lineageOf).flatMap((link) => Object.getOwnPropertyNames(link));
      if (found.some((key) => `${Number(key)}` === key && !keys.includes(key))) hasNoOthers.value = false;
    }
    // JavaScript packs an object in the order of its keys, and C in the order of its type.
    for (const [record, keys] of this.packed) {
      for (const object of root(record).objects) {
        const { node, path } = (this.records.get(object) as Stored<RecordType>).origin;
        if (Object.keys(object).join() !== keys) this.diagnostics.attempt(node, () => refuse(node, 'fieldOrder', path));
      }
    }
  }
}
