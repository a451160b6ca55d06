// C names. A global has its module's name in front, which keeps it clear of other modules, libc and libogc. Every global
// has an underscore or starts with a capital, and no local or field does, so neither kind can hide the other.

const RESERVED = new Set(
  `auto break case char const continue default do double else enum extern float for goto if inline int long register
  restrict return short signed sizeof static struct switch typedef union unsigned void volatile while asm typeof alignas
  alignof constexpr nullptr bool true false main linux unix i386 powerpc vector pixel offsetof unreachable checked errno
  null in new delete function this var let class catch throw try with yield await instanceof import export extends finally
  super debugger
  static_assert thread_local size_t ptrdiff_t wchar_t max_align_t core_fault core_fault_file String Maybe`.split(/\s+/),
);
const RESERVED_GLOBAL = /^(_|js_|[A-Z0-9_]+$|u?int\w*_t$|(Int|Uint)\d+Array|String_)/;

/** Letters that C lacks are spelled by their code. */
function ascii(text: string): string {
  return text.replace(/[^\w]/gu, (letter) => (/\p{L}/u.test(letter) ? `u${letter.codePointAt(0)?.toString(16)}` : '_'));
}

function globalName(text: string): string {
  const name = ascii(text);
  if (RESERVED_GLOBAL.test(name) || RESERVED.has(name) || /^\d/.test(name)) return `v_${name}`;
  return /^[A-Z]|_/.test(name) ? name : `${name}_`;
}

function localName(text: string): string {
  const name = ascii(
    text.replace(/[<@].*/, '').replace(/ (.)/, (_, letter: string) => letter.toUpperCase()),
  ).replaceAll('_', '');
  return /^[a-z]/.test(name) && !RESERVED.has(name) ? name : `v${name}`;
}

/** Hands out names that are distinct from each other. */
export class Names {
  private readonly taken = new Set<string>();
  private readonly given = new Map<unknown, string>();
  private readonly counts = new Map<string, number>();

  constructor(private readonly kind: 'global' | 'local') {}

  /** The same `owner` always gets the same name. */
  of(owner: unknown, wanted: string): string {
    const known = this.given.get(owner);
    if (known !== undefined) return known;
    const stem = this.kind === 'global' ? globalName(wanted) : localName(wanted);
    let [name, count] = [stem, this.counts.get(stem) ?? 1];
    while (this.taken.has(name) || RESERVED.has(name)) name = `${stem}${this.kind === 'global' ? '_' : ''}${++count}`;
    this.counts.set(stem, count);
    this.taken.add(name);
    this.given.set(owner, name);
    return name;
  }
}
