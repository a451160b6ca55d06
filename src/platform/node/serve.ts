// Serves the built page on loopback.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { InputError } from './files.ts';

export const USUAL_PORT = 8080;

/** Without a `port` it takes the usual one, or any that is free. Returns the page's address. */
export async function serve(folder: string, port?: number): Promise<string> {
  const server = createServer(sirv(folder, { dev: true }));
  try {
    await new Promise<void>((resolve, reject) =>
      server.once('error', reject).listen(port ?? USUAL_PORT, '127.0.0.1', resolve),
    );
  } catch (error) {
    if (port === undefined) return serve(folder, 0);
    throw new InputError(
      `Cannot listen on port ${port} (${(error as NodeJS.ErrnoException).code}). Choose another with --port.`,
    );
  }
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}
