// Where in the source the latest fault was, if the platform knows.
import { keepLine, line, newLine, say, sayUnit } from '../../machine/line.ts';

/** As `file:line`, or empty. */
export const place = newLine(96);

export function notePlace(row: number, file?: Uint8Array): void {
  line.length = 0;
  if (file !== undefined) {
    for (const byte of file) sayUnit(byte);
    say`:${row}`;
  }
  keepLine(place);
}
