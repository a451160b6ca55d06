// The table that the benchmarks print, in Markdown.

/** A bound that a figure should meet. */
export interface Target {
  readonly text: string;
  readonly isMet: (value: number) => boolean;
}

export const atLeast = (bound: number): Target => ({ text: `≥ ${bound}`, isMet: (value) => value >= bound });
export const atMost = (bound: number): Target => ({ text: `≤ ${bound}`, isMet: (value) => value <= bound });
export const above = (bound: number): Target => ({ text: `> ${bound}`, isMet: (value) => value > bound });
export const below = (bound: number): Target => ({ text: `< ${bound}`, isMet: (value) => value < bound });
export const within = (least: number, most: number): Target => ({
  text: `${least} to ${most}`,
  isMet: (value) => value >= least && value <= most,
});

export const percent = (part: number, whole: number): number => (100 * part) / whole;

export function heading(title: string): void {
  console.log(`\n| ${title} | figure | target |\n| --- | --- | --- |`);
}

export function row(measure: string, value: number, target?: Target): void {
  const figure = value.toLocaleString('en', {
    maximumFractionDigits: Math.abs(value) >= 1000 ? 0 : Math.abs(value) >= 10 ? 1 : 2,
  });
  console.log(`| ${measure} | ${figure} | ${target ? target.text + (target.isMet(value) ? '' : ' **missed**') : ''} |`);
}

export function skipped(measure: string, reason: string): void {
  console.log(`| ${measure} | skipped: ${reason} | |`);
}

export function seconds(work: () => void): number {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
