// C has its own `Math` and array methods, and nothing that runs later. So the top level must leave those alone.
import { promiseHooks } from 'node:v8';

const OWNERS: Record<string, object> = {
  Math,
  Object: Object.prototype,
  Array: Array.prototype,
  String: String.prototype,
  TypedArray: Object.getPrototypeOf(Int8Array.prototype),
  ArrayIterator: Object.getPrototypeOf([].values()),
  ...Object.fromEntries(
    [Int8Array, Uint8Array, Int16Array, Uint16Array, Int32Array].map((kind) => [kind.name, kind.prototype]),
  ),
};
const GLOBALS = ['Math', 'Number', 'Boolean'];

/** Runs the top level, and puts back any built-in that it changed. Gives that one's name, and whether it made a promise. */
export function watchBuiltIns(run: () => void): { patched?: string; hasPromised: boolean } {
  const before = Object.entries(OWNERS).map(([name, owner]) => ({
    name,
    owner,
    places: Object.getOwnPropertyDescriptors(owner),
  }));
  const globals = GLOBALS.map((name) => Reflect.get(globalThis, name));
  const found = { patched: undefined as string | undefined, hasPromised: false };
  const stopWatching = promiseHooks.onInit(() => (found.hasPromised = true));
  try {
    run();
  } finally {
    stopWatching();
    // These loops use nothing that may have been changed.
    for (let i = 0; i < before.length; i++) {
      const { name, owner, places } = before[i];
      const keys = Reflect.ownKeys({ ...places, ...Object.getOwnPropertyDescriptors(owner) });
      for (let k = 0; k < keys.length; k++) {
        const old = Object.hasOwn(places, keys[k]) ? (Reflect.get(places, keys[k]) as PropertyDescriptor) : undefined;
        const now = Object.getOwnPropertyDescriptor(owner, keys[k]);
        if (old && now && Object.is(old.value, now.value) && old.get === now.get) continue;
        found.patched = `${name}.${String(keys[k])}`;
        if (old) Reflect.defineProperty(owner, keys[k], old);
        else Reflect.deleteProperty(owner, keys[k]);
      }
    }
    for (let i = 0; i < GLOBALS.length; i++) {
      if (Reflect.get(globalThis, GLOBALS[i]) !== globals[i]) found.patched = GLOBALS[i];
      Reflect.set(globalThis, GLOBALS[i], globals[i]);
    }
  }
  return found;
}
