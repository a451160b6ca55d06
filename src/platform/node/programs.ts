// Starts a user's shell command so that it ends with this process, and so does all that it starts.
import { type ChildProcessByStdio, spawn } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';

/**
 * Waits for its input to close, and then ends the session $1: with SIGTERM, and after half a second with SIGKILL.
 * The system closes that input however this process ends, whereas a handler here would miss SIGKILL, and would keep
 * Ctrl+C waiting while a CPU thinks. `kill` reaches only the first process group, which the likes of `timeout` leave;
 * `pkill` reaches the whole session, but is not installed everywhere.
 */
const WARDEN = `
  session=$1
  signal() { pkill "-$1" -s "$session" || kill "-$1" "-$session"; }
  read -r line
  signal TERM || exit
  for tenth in 1 2 3 4 5; do
    signal 0 || exit
    sleep 0.1
  done
  signal KILL`;

export interface Program {
  readonly shell: ChildProcessByStdio<Writable, Readable, null>;
  /** Ends whatever is left of it now. */
  readonly end: () => Promise<void>;
}

export function startProgram(command: string): Program {
  const hasSessions = process.platform !== 'win32';
  const shell = spawn(command, { shell: true, detached: hasSessions, stdio: ['pipe', 'pipe', 'inherit'] });
  if (!hasSessions || shell.pid === undefined) return { shell, end: async () => void shell.kill() };
  // Detached, so that a signal to our whole process group, as from Ctrl+C, spares it.
  const warden = spawn('/bin/sh', ['-c', WARDEN, 'warden', `${shell.pid}`], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  const finished = new Promise((done) => warden.on('exit', done).on('error', done));
  const end = async (): Promise<void> => {
    warden.stdin.destroy();
    await finished;
  };
  return { shell, end };
}
