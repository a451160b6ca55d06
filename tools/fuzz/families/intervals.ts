// Aimed at the analysis that drops checks. A trial under Node finds the range of each probed number; the probe then
// becomes an index or a sum that just fits, or, for one probe of a risky program, just does not.
import type { Dice } from '../dice.ts';
import { answersUnderNode } from '../node.ts';
import { sourceOf, type Family, type Scene } from '../scene.ts';
import { intervalCode } from './interval-code.ts';

/** Keeps the probes' arrays small, and every sum far from the limits until a probe takes it there. */
const LARGEST = 70000;
const LONGEST_ARRAY = 300;

type Span = readonly [low: number, high: number];

function fill(scene: Scene, kept: string, probe: (value: string, id: number) => string): Scene {
  let count = 0;
  const [top, body] = scene.map((text) =>
    text
      .replaceAll('«', `${kept}(`)
      .replaceAll('»', ')')
      .replace(/⟦(.*?)⟧/g, (_, value: string) => probe(value, count++)),
  );
  return [top, body];
}

/** The range of each probe that is reached, or undefined if a number grows too large. */
function trial(scene: Scene): Map<number, Span> | undefined {
  const spans = new Map<number, Span>();
  const kept = (value: number): number => {
    if (!(Math.abs(value) <= LARGEST)) throw new RangeError();
    return value;
  };
  const probe = (id: number, value: number): void => {
    const [low, high] = spans.get(id) ?? [value, value];
    spans.set(id, [Math.min(low, kept(value)), Math.max(high, value)]);
  };
  const probed = fill(scene, 'kept', (value, id) => `probe(${id}, ${value});`);
  const answers = answersUnderNode(sourceOf(probed, 0, '.'), { kept, probe });
  return answers.some((answer) => answer.startsWith('throws')) ? undefined : spans;
}

/** A top level and a statement that pass one end of the span by `excess`. */
function atBound(d: Dice, value: string, id: number, [low, high]: Span, excess: number): Scene {
  const element = (length: number, start: number): Scene => [
    `const table${id} = new Uint8Array(${length}).fill(${d.small()});`,
    `note(table${id}[${value} - (${start})]${d.perhaps('++')});`,
  ];
  // Two steps where one constant would not fit in 32 bits.
  const ways: Scene[] = [
    ['', `note(${value} - (${high - 1 - excess}) + 2147483646);`],
    ['', `note(${value} - (${low + 1 + excess}) - 2147483647);`],
  ];
  const length = high - low + 1;
  if (length <= LONGEST_ARRAY) {
    // Room at the other end lets a loose range be enough for a proof.
    const room = d.any(0, 40);
    ways.push(element(length + room - excess, low - room), element(length + room, low + excess));
  }
  return d.any(...ways);
}

function write(d: Dice, excess: number): Scene {
  for (;;) {
    const code = intervalCode(d);
    const spans = trial(code);
    if (!spans) continue;
    const chosen = d.any(...spans.keys());
    const tables: string[] = [];
    const [top, body] = fill(code, '', (value, id) => {
      const span = spans.get(id);
      if (!span || (id !== chosen && d.below(4) > 0)) return `note(${value});`;
      const [table, statement] = atBound(d, value, id, span, id === chosen ? excess : 0);
      tables.push(table);
      return statement;
    });
    return [`${tables.join(' ')}\n${top}`, body];
  }
}

export const intervals: Family = {
  valid: { 'just inside': (d) => write(d, 0) },
  risky: { 'just outside': (d) => write(d, 1) },
};
