// The types of values in C. TypeScript's types are structural, so two record or function types become one as soon as a
// value flows from one to the other. That keeps every view of an object on the same bytes.
import type ts from 'typescript';
import type { Fn } from './ir.ts';

interface SimpleType {
  /** `nothing` has only null and undefined. `broken` is that of code that has been refused. */
  readonly kind: 'number' | 'wide' | 'boolean' | 'string' | 'void' | 'nothing' | 'broken';
}

/** It may also be null or undefined. */
export interface OptionalType {
  readonly kind: 'optional';
  readonly inner: CType;
}

export interface ArrayType {
  readonly kind: 'array';
  readonly element: CType;
  /** Set for a typed array: its name, and the C type of its elements. */
  readonly typed?: { readonly name: string; readonly storage: string };
}

export interface Field {
  readonly name: string;
  readonly at: ts.Node;
  type: CType;
  read: boolean;
  written: boolean;
  /** What each object of the record's type holds here once the top level has run. */
  readonly values: Map<object, unknown>;
  /** Set for a field that is no plain property: a private one, or an accessor's function. */
  fetch?: (object: object) => unknown;
  /** For a generic method, which has a field for each copy. */
  typeArguments?: readonly CType[];
  /** Set if some objects have a field of this name with another type: the flag that says which have this one. */
  guard?: Field;
  merged?: Field;
}

export interface RecordType {
  readonly kind: 'record';
  readonly name: string;
  /** Only the fields that the C code uses. Others may hold anything. */
  readonly fields: Field[];
  readonly objects: Set<object>;
  /** It is copied whole, so its arrays are best laid out inside it. */
  copied: boolean;
  merged?: RecordType;
}

export interface Signature {
  readonly parameters: readonly CType[];
  readonly result: CType;
}

export interface FunctionType {
  readonly kind: 'function';
  /** Found only when asked for, since it may mention this type. */
  readonly signature: () => Signature;
  /** The functions that a value of this type may be. */
  readonly members: Set<Fn>;
  /** The types of the objects that it is called on. */
  readonly receivers: Set<CType>;
  /** Where it is compared, and where it is given to an array method. */
  comparedAt?: ts.Node;
  iteratedAt?: ts.Node;
  merged?: FunctionType;
}

export type CType = SimpleType | OptionalType | ArrayType | RecordType | FunctionType;

export const NUMBER: CType = { kind: 'number' };
/** A result on its way, which may have more than 32 bits. */
export const WIDE: CType = { kind: 'wide' };
export const BOOLEAN: CType = { kind: 'boolean' };
export const STRING: CType = { kind: 'string' };
export const VOID: CType = { kind: 'void' };
export const BROKEN: CType = { kind: 'broken' };
export const NOTHING: CType = { kind: 'optional', inner: { kind: 'nothing' } };

export const TYPED_ARRAYS = new Map(
  Object.entries({
    Int8Array: 'int8_t',
    Uint8Array: 'uint8_t',
    Int16Array: 'int16_t',
    Uint16Array: 'uint16_t',
    Int32Array: 'int32_t',
  }).map(([name, storage]): [string, ArrayType] => [
    name,
    { kind: 'array', element: NUMBER, typed: { name, storage } },
  ]),
);

export function optional(type: CType): CType {
  if (type === VOID) return NOTHING;
  return type.kind === 'optional' || type === BROKEN ? type : { kind: 'optional', inner: type };
}

export function required(type: CType): CType {
  return type.kind === 'optional' ? type.inner : type;
}

export function newRecord(name: string): RecordType {
  return { kind: 'record', name, fields: [], objects: new Set(), copied: false };
}

export function newFunctionType(find: () => Signature): FunctionType {
  let signature: Signature | undefined;
  return { kind: 'function', signature: () => (signature ??= find()), members: new Set(), receivers: new Set() };
}

/** What a type or a field has become, after merging. */
export function root<Node extends { merged?: Node }>(node: Node): Node {
  return node.merged ? (node.merged = root(node.merged)) : node;
}

/** An optional number or boolean needs more bits than a plain one. An optional pointer does not. */
export function isWidened(type: CType): boolean {
  return type.kind === 'optional' && ['number', 'boolean', 'nothing'].includes(type.inner.kind);
}

/** Whether the two can have one form in C. */
export function matches(first: CType, second: CType, assumed: CType[] = []): boolean {
  if (first === second || first === BROKEN || second === BROKEN) return true;
  // What is put in through one view of an array or a function comes out through the other.
  if ((first.kind === 'optional') !== (second.kind === 'optional')) return false;
  const [a, b] = [required(first), required(second)];
  if (a.kind === 'array' && b.kind === 'array') return a.typed === b.typed && matches(a.element, b.element, assumed);
  if (a.kind !== 'function' || b.kind !== 'function') return a.kind === b.kind;
  if (root(a) === root(b) || assumed.includes(root(a))) return true;
  const [ours, theirs] = [a, b].map(partsOf);
  return ours.length === theirs.length && ours.every((part, i) => matches(part, theirs[i], [...assumed, root(a)]));
}

function partsOf(type: FunctionType): CType[] {
  const { parameters, result } = root(type).signature();
  return [result, ...parameters];
}

/** Makes one type of two that match. */
export function unify(first: CType, second: CType): void {
  const [a, b] = [required(first), required(second)];
  if (a.kind === 'array' && b.kind === 'array') unify(a.element, b.element);
  else if (a.kind === 'record' && b.kind === 'record') mergeRecords(root(a), root(b));
  else if (a.kind === 'function' && b.kind === 'function') mergeFunctions(root(a), root(b));
}

function mergeFunctions(from: FunctionType, into: FunctionType): void {
  if (from === into) return;
  const [ours, theirs] = [from, into].map(partsOf);
  from.merged = into;
  for (const member of from.members) into.members.add(member);
  for (const receiver of from.receivers) into.receivers.add(receiver);
  into.comparedAt ??= from.comparedAt;
  into.iteratedAt ??= from.iteratedAt;
  ours.forEach((part, i) => unify(part, theirs[i]));
}

function mergeRecords(from: RecordType, into: RecordType): void {
  if (from === into) return;
  if (into.name === ANONYMOUS && from.name !== ANONYMOUS) return mergeRecords(into, from);
  from.merged = into;
  for (const object of from.objects) into.objects.add(object);
  into.copied ||= from.copied;
  for (const field of from.fields) addField(into, field);
}

export const ANONYMOUS = 'Record';

function findField(record: RecordType, name: string, type: CType): Field | undefined {
  return root(record).fields.find((field) => field.name === name && matches(required(field.type), required(type)));
}

function widen(field: Field, type: CType): void {
  if (type.kind === 'optional') field.type = optional(field.type);
  unify(type, field.type);
}

function addField(record: RecordType, field: Field): void {
  const twin = findField(record, field.name, field.type);
  if (!twin) {
    root(record).fields.push(field);
    return;
  }
  field.merged = twin;
  twin.read ||= field.read;
  twin.written ||= field.written;
  for (const [object, value] of field.values) twin.values.set(object, value);
  widen(twin, field.type);
}

/** Brings a field into use. Fields of one name and different forms stay apart. */
export function fieldOf(record: RecordType, name: string, type: CType, at: ts.Node): Field {
  const field = findField(record, name, type);
  if (field) {
    widen(field, type);
    return root(field);
  }
  const added: Field = { name, at, type, read: false, written: false, values: new Map() };
  root(record).fields.push(added);
  return added;
}

const identities = new WeakMap<object, number>();
let lastIdentity = 0;

/** The same for types that are now one. */
export function keyOf(type: CType): string {
  if (type.kind === 'optional') return `${keyOf(type.inner)}?`;
  if (type.kind === 'array') return type.typed?.name ?? `${keyOf(type.element)}[]`;
  if (type.kind !== 'record' && type.kind !== 'function') return type.kind;
  const node = type.kind === 'record' ? root(type) : root(type);
  if (!identities.has(node)) identities.set(node, ++lastIdentity);
  return `#${identities.get(node)}`;
}

/** For messages. */
export function describe(type: CType, depth = 0): string {
  if (type === NOTHING) return 'null | undefined';
  if (type.kind === 'optional') return `${describe(type.inner, depth)} | undefined`;
  if (type.kind === 'array') return type.typed?.name ?? `${describe(type.element, depth)}[]`;
  if (type.kind === 'record') return root(type).name === ANONYMOUS ? '{ … }' : root(type).name;
  if (type.kind !== 'function' || depth > 1) return type.kind;
  const [result, ...parameters] = partsOf(type).map((part) => describe(part, depth + 1));
  return `(${parameters.join(', ')}) => ${result}`;
}
