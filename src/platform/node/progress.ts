// A line on the terminal that says how far long work has come.

/** Between updates, and before the first, so that quick work shows nothing. */
const PAUSE_MILLISECONDS = 200;
const ERASE_REST = '\x1b[K';

export type ShowProgress = (text: string) => void;

/** The line is on standard error, only if that is a terminal. It is cleared when `work` ends or fails. */
export async function withProgress<T>(work: (show: ShowProgress) => T | Promise<T>): Promise<T> {
  const { stderr } = process;
  let shownAt = performance.now();
  let isShown = false;
  try {
    return await work((text) => {
      if (!stderr.isTTY || performance.now() - shownAt < PAUSE_MILLISECONDS) return;
      shownAt = performance.now();
      isShown = true;
      // A line that wraps cannot be written over. A terminal of unknown width has 0 columns.
      stderr.write(`\r${text.slice(0, (stderr.columns || Infinity) - 1)}${ERASE_REST}`);
    });
  } finally {
    if (isShown) stderr.write(`\r${ERASE_REST}`);
  }
}
