// The outline that the files in `assets/` share: `[header]` lines, each followed by its own lines. Build time only.

export interface Section {
  readonly header: string;
  readonly lines: string[];
}

/** Without blank lines and `//` comments. */
export function linesOf(text: string): string[] {
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line !== '' && !line.startsWith('//'));
}

export function sectionsOf(text: string): Section[] {
  const sections: Section[] = [];
  for (const line of linesOf(text)) {
    if (line.startsWith('[') && line.endsWith(']')) sections.push({ header: line.slice(1, -1), lines: [] });
    else if (sections.length === 0) throw new Error(`"${line}" stands before the first [header]`);
    else sections[sections.length - 1].lines.push(line);
  }
  return sections;
}

/** A look-up by name that fails the build on a misspelling. */
export function lookUp<Value>(kind: string, entries: Iterable<readonly [string, Value]>): (name: string) => Value {
  const known = new Map(entries);
  return (name) => {
    const value = known.get(name);
    if (value === undefined) throw new Error(`there is no ${kind} called "${name}"`);
    return value;
  };
}

/** `[0, 1, … count - 1]` */
export function range(count: number): number[] {
  return Array.from({ length: count }, (_, i) => i);
}
