// Saves go to local storage, as base64. A record is downloaded.
import {
  boot,
  fileBytes,
  fileJob,
  fileLength,
  fileName,
  fileWritten,
  headBytes,
  Job,
  mayWrite,
  NoFile,
  saveNow,
  slotBytes,
  slotName,
} from '../../core/index.ts';

function nameOf(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
}

const keyOf = (name: string): string => `horror-vacui/${name}`;

/** What is not base64 is passed on as it is, for the core to find damaged. */
function decode(text: string): string {
  try {
    return atob(text);
  } catch {
    return text;
  }
}

/** Copies as much of a save as fits, and returns its whole length. */
function readSlot(slot: number, into: Uint8Array): number {
  const text = localStorage.getItem(keyOf(nameOf(slotName(slot))));
  if (text === null) return NoFile.Missing;
  const units = decode(text);
  into.set(Uint8Array.from(units.slice(0, into.length), (unit) => unit.charCodeAt(0)));
  return units.length;
}

export function bootFromStorage(): void {
  const seed = crypto.getRandomValues(new Int32Array(1))[0];
  let lengths: number[] | undefined;
  try {
    lengths = [readSlot(0, slotBytes(0)), readSlot(1, slotBytes(1))];
  } catch {
    // The browser forbids storage. The core tells the player.
  }
  boot(seed, lengths !== undefined, lengths?.[0] ?? NoFile.Missing, lengths?.[1] ?? NoFile.Missing);
}

function download(name: string, bytes: Uint8Array<ArrayBuffer>): void {
  const href = URL.createObjectURL(new Blob([bytes], { type: 'text/plain' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function store(name: string, bytes: Uint8Array): boolean {
  const taken = localStorage.getItem(keyOf(name)) !== null;
  if (!mayWrite(readSlot(0, headBytes(0)), readSlot(1, headBytes(1)), taken)) return false;
  localStorage.setItem(keyOf(name), btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')));
  return true;
}

export function writeFiles(): void {
  while (fileJob() !== Job.None) {
    const name = nameOf(fileName());
    const bytes = fileBytes().slice(0, fileLength());
    let written = true;
    try {
      if (fileJob() === Job.Record) download(name, bytes);
      else written = store(name, bytes);
    } catch {
      written = false;
    }
    fileWritten(written);
  }
}

export function saveAtOnce(): void {
  saveNow();
  writeFiles();
}
