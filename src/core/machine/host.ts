// What the program is running on, for the words that it uses, and the date there.
import { clamp } from './numbers.ts';

/** `day` is a date such as 20261225, or 0 if the platform has not said. */
export const host = { isBrowser: false, day: 0 };

/** A browser calls this before `boot`. It has no card, and can give out a record even where it cannot save. */
export function setBrowser(isBrowser: boolean): void {
  host.isBrowser = isBrowser;
}

/** The local date, with January as 1. A platform that stays on past midnight calls it again. */
export function setDate(year: number, month: number, day: number): void {
  host.day = (clamp(year, 0, 9999) * 100 + clamp(month, 1, 12)) * 100 + clamp(day, 1, 31);
}
