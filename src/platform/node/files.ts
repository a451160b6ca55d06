// Reads the files that a user names.
import { closeSync, openSync, readSync } from 'node:fs';

/** A fault in what the user gave us. Its message is all that they need to see. */
export class InputError extends Error {}

export const LARGEST_FILE = 16 * 1024 * 1024;

const FILE_ERRORS: Record<string, string> = {
  ENOENT: 'there is no such file.',
  EACCES: 'you have no permission to read it.',
};

let buffer: Buffer | undefined;

/** Reads no further than the limit, so that an endless file or pipe is refused at once. */
export function readBytes(path: string, kind: 'record' | 'save'): Buffer {
  buffer ??= Buffer.allocUnsafe(LARGEST_FILE + 1);
  let length = 0;
  let file: number | undefined;
  try {
    file = path === '-' ? 0 : openSync(path, 'r');
    for (let read = 1; read > 0 && length < buffer.length; length += read)
      read = readSync(file, buffer, length, buffer.length - length, null);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new InputError(
      `${path}: ${code === 'EISDIR' ? `this is a folder, not a ${kind}.` : (FILE_ERRORS[code] ?? message)}`,
    );
  } finally {
    if (file) closeSync(file);
  }
  if (length > LARGEST_FILE) throw new InputError(`${path}: a ${kind} may be ${LARGEST_FILE >> 20} MiB at most.`);
  return buffer.subarray(0, length);
}
