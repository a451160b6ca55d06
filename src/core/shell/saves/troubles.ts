// Why a file was not written.
import { host } from '../../machine/host.ts';
import { say } from '../../machine/line.ts';

export enum Trouble {
  None,
  Failed,
  OtherCard,
  NameTaken,
  TooLarge,
  /** The core faulted while it made the file. */
  Fault,
}

export function sayTrouble(trouble: Trouble): void {
  if (trouble === Trouble.TooLarge) say`there is too much to fit in a file.`;
  else if (trouble === Trouble.Fault) say`the program went wrong in making it.`;
  else if (host.isBrowser)
    say`${trouble === Trouble.OtherCard ? 'another tab has saved since.' : "the browser's storage is full or blocked."}`;
  else if (trouble === Trouble.OtherCard) say`this is another card, so it is left alone. Put the first one back.`;
  else say`the card is full, locked or missing.`;
}
