// The bytes that saving needs. They are one block, so that parts of it can be joined, and copied in one move.

export const LARGEST_SAVE = 1280 * 1024;
export const KEPT_AT = LARGEST_SAVE * 2;

/** A match in progress is kept even when a file could not hold it, and a new copy is made before the old one goes. */
const SPARE_ROOM = 640 * 1024;

export const space = new Uint8Array(LARGEST_SAVE * 3 + SPARE_ROOM);
/** The two save files, as they were read. */
export const slots: readonly Uint8Array[] = [space.subarray(0, LARGEST_SAVE), space.subarray(LARGEST_SAVE, KEPT_AT)];
/** The file being written. It lies over the slots, which are done with once any damaged one has been set aside. */
export const outgoing = space.subarray(0, KEPT_AT);
