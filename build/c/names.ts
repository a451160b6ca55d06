// C names. A top-level name is prefixed with its module's, which keeps it clear of other modules, libc and libogc.
import { basename, dirname } from 'node:path';
import type ts from 'typescript';

const RESERVED = new Set(
  `auto break case char const continue default do double else enum extern float for goto if inline int long register
  restrict return short signed sizeof static struct switch typedef union unsigned void volatile while asm typeof alignas
  alignof constexpr nullptr static_assert thread_local bool true false main linux unix powerpc PPC GEKKO vector pixel NULL
  offsetof size_t ptrdiff_t wchar_t AT CHAR_AT FAULT UNUSED String checked core_fault`.split(/\s+/),
);
const RESERVED_PATTERN = /^(_[A-Z_]|js_|U?INT\w*_(MIN|MAX|C)$|u?int\w*_t$|(Int|Uint)\d+Array)/;

function identifier(text: string): string {
  return text.replace(/[^A-Za-z0-9_]/g, '_').replace(/^(?=\d)/, 'n');
}

/** A source name as it can stand for a field or a local. */
export function plainName(text: string): string {
  const name = identifier(text);
  if (RESERVED_PATTERN.test(name)) return `v${name}`;
  return RESERVED.has(name) ? `${name}_` : name;
}

/** Hands out names that are distinct from each other, and from those of an enclosing scope. */
export class Names {
  private readonly taken = new Set<string>();
  private readonly given = new Map<unknown, string>();

  constructor(private readonly unavailable: (name: string) => boolean = () => false) {}

  has(name: string): boolean {
    return this.taken.has(name);
  }

  /** The same `owner` always gets the same name. */
  of(owner: unknown, wanted: string): string {
    let name = this.given.get(owner);
    if (name !== undefined) return name;
    name = plainName(wanted);
    for (let n = 2; this.taken.has(name) || this.unavailable(name); n++) name = `${plainName(wanted)}_${n}`;
    this.taken.add(name);
    this.given.set(owner, name);
    return name;
  }
}

/** A module's prefix is its file's name, with its folder's in front where several files share that name. */
export function modulePrefixes(files: readonly ts.SourceFile[]): Map<ts.SourceFile, string> {
  const short = (file: ts.SourceFile): string => basename(file.fileName, '.ts');
  return new Map(
    files.map((file) => {
      const shared = files.some((other) => other !== file && short(other) === short(file));
      return [file, identifier(shared ? `${basename(dirname(file.fileName))}_${short(file)}` : short(file))];
    }),
  );
}
