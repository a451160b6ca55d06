// The positions that a search has judged, so that one reached again by other moves costs little.
// A whole key is kept and compared, so two positions are never taken for each other.

const MOST_KEY_WORDS = 32;
const WORDS = 104 * 1024;
const SLOTS = 1 << 15;
/** With more, a position would take long to find. */
const MOST_ENTRIES = 20000;

/** One after another: a key, a value for each seat, and the work that the position counts for. */
const entries = new Int32Array(WORDS);
/** By a key's hash, or in the next that is free: the number of its entry from 1, or 0. */
const slots = new Uint16Array(SLOTS);
/** All searches share those two. One that finds them in another's hands starts them afresh, and loses only time. */
let holder = 0;
let count = 0;
let memories = 0;

export interface Memory {
  /** For the position in hand. */
  readonly key: Int32Array;
  /** Starts with nothing, for keys of `length` words. So not even a decision's frames depend on those before it. */
  readonly forget: (length: number, seats: number) => void;
  /** If the position in hand is kept, writes its values and returns its work. Otherwise returns 0. */
  readonly recall: (values: Int32Array) => number;
  /** Keeps the position that has just not been recalled, if there is room. */
  readonly remember: (values: Int32Array, work: number) => void;
}

function takeOver(name: number): void {
  holder = name;
  count = 0;
  slots.fill(0);
}

/** Build time only. */
export function newMemory(): Memory {
  const name = ++memories;
  const key = new Int32Array(MOST_KEY_WORDS);
  const layout = { length: 0, seats: 0, size: 0, room: 0, slot: 0 };

  function isAt(at: number): boolean {
    for (let i = layout.length - 1; i >= 0; i--) if (entries[at + i] !== key[i]) return false;
    return true;
  }

  return {
    key,
    forget(length, seats) {
      takeOver(name);
      layout.length = length;
      layout.seats = seats;
      layout.size = length + seats + 1;
      layout.room = Math.min(Math.trunc(WORDS / layout.size), MOST_ENTRIES);
    },
    recall(values) {
      const { length, seats, size } = layout;
      if (holder !== name) takeOver(name);
      let hash = 0;
      for (let i = 0; i < length; i++) hash = Math.imul(hash ^ (hash >>> 15) ^ key[i], 0x2c1b3c6d);
      let slot = hash >>> 17;
      for (; slots[slot] !== 0; slot = (slot + 1) & (SLOTS - 1)) {
        const at = (slots[slot] - 1) * size;
        if (!isAt(at)) continue;
        for (let seat = 0; seat < seats; seat++) values[seat] = entries[at + length + seat];
        return entries[at + length + seats];
      }
      layout.slot = slot;
      return 0;
    },
    remember(values, work) {
      const { length, seats, size } = layout;
      if (count === layout.room) return;
      const at = count * size;
      slots[layout.slot] = ++count;
      for (let i = 0; i < length; i++) entries[at + i] = key[i];
      for (let seat = 0; seat < seats; seat++) entries[at + length + seat] = values[seat];
      entries[at + length + seats] = work;
    },
  };
}
