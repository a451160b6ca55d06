// The values of the top level that C can keep. Whatever is not listed here is refused.
import { types } from 'node:util';
import { refuse } from '../diagnostics.ts';
import type { ArrayType } from '../types.ts';
import type { Origin } from './data.ts';
import type { World } from './evaluate.ts';

const ROOTS: readonly unknown[] = [Object.prototype, Function.prototype, Array.prototype];
const ARRAY_MEMBERS = [
  ...Reflect.ownKeys(Array.prototype),
  ...Reflect.ownKeys(Object.getPrototypeOf(Int8Array.prototype)),
];

/** An object, and those that it inherits from, short of the built-in ones. */
export function lineageOf(object: object | null): object[] {
  if (!object || ROOTS.includes(object)) return [];
  return types.isProxy(object) ? [object] : [object, ...lineageOf(Object.getPrototypeOf(object))];
}

/** A plain object, a tuple, a function or a class of the source, or something that inherits only from those. */
export function acceptRecord(object: object, { path, node }: Origin, world: World): void {
  for (const link of lineageOf(object)) {
    if (types.isProxy(link)) refuse(node, 'value', path, 'a proxy, or inherits from one');
    const maker: unknown = Object.getOwnPropertyDescriptor(link, 'constructor')?.value;
    const isPrototype = typeof maker === 'function' && maker.prototype === link;
    if (isPrototype && link === object) refuse(node, 'value', path, 'a prototype');
    if (isPrototype && !world.classes.has(maker) && !world.closures.has(maker))
      refuse(node, 'value', path, `of the built-in class \`${maker.name}\``);
  }
}

/** An array or a typed array as the language makes it, with a value in each place. */
export function acceptArray(array: object, { typed }: ArrayType, { path, node }: Origin): void {
  const kind = Reflect.get(globalThis, typed?.name ?? 'Array') as ArrayConstructor;
  if (types.isProxy(array)) refuse(node, 'value', path, 'a proxy');
  if (Object.getPrototypeOf(array) !== kind.prototype) refuse(node, 'value', path, `of a subclass of \`${kind.name}\``);
  if (typed && types.isSharedArrayBuffer((array as Int8Array).buffer))
    refuse(node, 'value', path, 'over shared memory');
  const replaced = ARRAY_MEMBERS.find((key) => Object.hasOwn(array, key) && (typed || key !== 'length'));
  if (replaced) refuse(node, 'value', path, `an array with its own \`${String(replaced)}\``);
  const negative = !typed && Object.getOwnPropertyNames(array).find((key) => /^-\d+$/.test(key));
  if (negative) refuse(node, 'value', path, `an array with an element at ${negative}`);
  for (let i = 0; !typed && i < (array as unknown[]).length; i++) {
    const place = Object.getOwnPropertyDescriptor(array, i);
    if (!place) refuse(node, 'holes', path);
    if (!('value' in place) || (!place.writable && !Object.isFrozen(array)))
      refuse(node, 'value', path, 'an array with an accessor or a read-only element');
  }
}
