// Saves go to local storage, as base64. A record is downloaded.
import {
  boot,
  fileBytes,
  fileJob,
  fileLength,
  fileName,
  fileWritten,
  Job,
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

function loadSlot(slot: number): number {
  const text = localStorage.getItem(keyOf(nameOf(slotName(slot))));
  if (text === null) return -1;
  const bytes = Uint8Array.from(decode(text), (unit) => unit.charCodeAt(0)).subarray(0, slotBytes(slot).length);
  slotBytes(slot).set(bytes);
  return bytes.length;
}

export function bootFromStorage(): void {
  const seed = crypto.getRandomValues(new Int32Array(1))[0];
  let lengths: number[] | undefined;
  try {
    lengths = [loadSlot(0), loadSlot(1)];
  } catch {
    // The browser forbids storage. The core tells the player.
  }
  boot(seed, lengths !== undefined, lengths?.[0] ?? -1, lengths?.[1] ?? -1);
}

function download(name: string, bytes: Uint8Array<ArrayBuffer>): void {
  const href = URL.createObjectURL(new Blob([bytes], { type: 'text/plain' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function writeFile(): void {
  if (fileJob() === Job.None) return;
  const name = nameOf(fileName());
  const bytes = fileBytes().slice(0, fileLength());
  try {
    if (fileJob() === Job.Record) download(name, bytes);
    else localStorage.setItem(keyOf(name), btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')));
    fileWritten(true);
  } catch {
    fileWritten(false);
  }
}
