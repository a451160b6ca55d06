// What the program is running on, for the words that it uses.

export const host = { isBrowser: false };

/** A browser calls this before `boot`. It has no card, and can give out a record even where it cannot save. */
export function setBrowser(isBrowser: boolean): void {
  host.isBrowser = isBrowser;
}
