// A storage card in memory, which a test may make fail, stall or be swapped.
import { NoFile } from '../src/core/index.ts';

export class Card {
  readonly files = new Map<string, Uint8Array>();
  /** Frames that the next write takes. */
  delay: () => number = () => 0;
  /** Whether a file can be read just now. */
  reads: (name: string) => boolean = () => true;
  /** What becomes of a write: true if it works, false if it does nothing, or else the bytes that it leaves as it fails. */
  writes: (name: string, bytes: Uint8Array) => boolean | Uint8Array = () => true;

  /** Copies as much as fits, and returns the whole length or a NoFile. */
  read(name: string, into: Uint8Array): number {
    if (!this.reads(name)) return NoFile.Unreadable;
    const bytes = this.files.get(name);
    if (bytes) into.set(bytes.subarray(0, into.length));
    return bytes?.length ?? NoFile.Missing;
  }

  write(name: string, bytes: Uint8Array): boolean {
    const outcome = this.writes(name, bytes);
    if (outcome !== false) this.files.set(name, outcome === true ? bytes : outcome);
    return outcome === true;
  }
}
