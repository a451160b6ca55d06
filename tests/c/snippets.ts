// Each snippet is a module that exports `run(): number`. `note(n)` folds a value into the result, in order.
export const PRELUDE = `
let folded = 0;
export function note(value: number): number { folded = (Math.imul(folded, 31) + value) | 0; return value; }
export function noteIf(value: boolean): boolean { note(value ? 1 : 2); return value; }
export function noted(): number { return folded; }
let rolls = 0;
export function roll(): number { rolls++; return rolls; }
`;

const body = (code, top = '') => `${top}\nexport function run(): number { ${code}; return noted(); }`;

export const SNIPPETS = {
  'numbers have 32 bits': body(
    'let n = 100000; n = n * 20000; note(n); note(-2147483648); note(0x7fffffff); note(1_000); note(0b101)',
  ),
  'a large literal wraps under | 0': body('note(0x9e3779b9 | 0)'),
  'sums wrap under | 0': body(
    'const big = 0x7fffffff - roll(); note((big + big + 9) | 0); note((-big - big) | 0); note(-(1 << 31) | 0)',
  ),
  '>>> keeps 32 bits': body('let n = -roll(); note(n >>> 1); note((n >>> (roll() - 2)) | 0); n >>>= 4; note(n)'),
  'shift counts are taken modulo 32': body(
    'const n = 32 + roll(); note(-5 << n); note(-500 >> n); note(7 << -n); note(1 << 31)',
  ),
  'division truncates, even by zero': body(
    'for (let b = -3; b <= 3; b++) { note((7 / b) | 0); note((-7 / b) | 0); note((-2147483648 / b) | 0); } note(((roll() - 8) / 2) | 0)',
  ),
  'a remainder has the sign of the dividend': body(
    'const b = -roll(); note(-7 % 3); note(7 % (b * 3)); note(-2147483648 % b)',
  ),
  'compound assignments': body(
    'let n = 77; n ^= 0x5a5a5a; note(n); n += 3; n -= 1; n *= 5; n %= 100003; n <<= 9; n >>= 2; n |= 64; n &= ~3; note(n)',
  ),
  'Math functions': body(
    'note(Math.imul(0x7fffffff, 123456789)); note(Math.min(3, -4)); note(Math.max(3, -4)); note(Math.abs(-9)); note(Math.sign(-9)); note(Math.clz32(0)); note(Math.clz32(255))',
  ),
  'precedence and double signs': body(
    'const a = roll(); const b = roll(); note(a + b << 2); note(a | b & 6 ^ 9); note(- -a); note(a - -b); note(+a); noteIf(!(a > b) === a < b); noteIf(a > 1 && b > 1 || a < b)',
  ),
  enums: body(
    'let c: Card = Card.Hot; note(c); c = roll() as Card; noteIf(c === Card.Cold); note(Card.Low)',
    'enum Card { Normal, Cold, Hot = 7, Low = -2 }',
  ),
  '&& and || as values stop early': body(
    'const a = noteIf(false) && noteIf(true); const b = noteIf(true) || noteIf(false); noteIf(a); noteIf(b)',
  ),
  'a condition is evaluated on every pass': body(
    'while (roll() < 3 && noteIf(true)) note(9); do note(8); while (roll() < 6)',
  ),
  'arguments go from left to right': body(
    'note(pair(roll(), roll())); let i = 1; note(pair(i++, i)); note(pair(i, ++i))',
    'function pair(a: number, b: number): number { return a * 10 + b; }',
  ),
  'operands go from left to right': body(
    'note(roll() - roll() * roll()); note(shared + bump() + shared); noteIf(roll() < roll()); note(Math.min(roll(), -roll())); note((roll() - roll()) | 0)',
    'let shared = 1; function bump(): number { shared *= 7; return 1; }',
  ),
  'an assignment finds its target first': body(
    'cells[roll()] = roll(); let i = 3; cells[i] = i++; cells[i++] = i; shared += bump(); note(shared); cells[0] += spoil(); cells[roll()] <<= 2; i = i++; note(i); for (const c of cells) note(c)',
    'const cells = new Int32Array(8); let shared = 1; function bump(): number { shared = 50; return 1; } function spoil(): number { cells[0] = 99; return 1; }',
  ),
  'an array that a call returns is fetched once': body(
    'pick()[roll()]++; cells[roll() - roll() + 2]--; note(pick()[2]); pick()[1] = roll(); note(pick().length)',
    'const cells = new Int8Array(9); function pick(): Int8Array { roll(); return cells; }',
  ),
  'same-named locals are distinct': body(
    'const n = 1; { const n = 2; note(n); } if (n === 1) { const n = "abc"; note(n.length); } for (let n = 0; n < 2; n++) { const n = 5; note(n); } for (const _n of LIST) { const _n = 6; note(_n); } note(n)',
    'const LIST = [1, 2];',
  ),
  'else binds to the right if': body(
    'for (let i = 0; i < 4; i++) { if (i < 2) { if (i === 0) note(1); } else if (i === 2) note(2); else note(3); }',
  ),
  loops: body(
    'for (let i = 0, j = 5; i < j; i++) { if (i === 1) continue; if (i === 4) break; note(i); } let k = 0; for (;;) { if (++k > 2) break; } for (k = 7; k < 9; k++) {} note(k)',
  ),
  switch: body(
    'for (let i = 0; i < 5; i++) { switch (i) { case 0: case ONE: note(7); break; case 2: { const n = i * 2; note(n); continue; } default: note(-1); } note(side(i & 1)); }',
    'const ONE = 1; enum Side { Left, Right } function side(s: Side): number { switch (s) { case Side.Left: return 3; case Side.Right: return 4; } }',
  ),
  'early and empty returns leave no placeholder': body(
    'early(1); early(0); nothing(4)',
    'function early(n: number): void { if (n > 0) return; note(5); } function nothing(_n: number): void {}',
  ),
  recursion: body('note(fib(12))', 'function fib(n: number): number { return n < 2 ? n : fib(n - 1) + fib(n - 2); }'),
  'typed arrays keep the low bits and their sign': body(
    'i8[0] = 200; u8[0] = -1; i16[0] = 40000 + roll(); u16[0] = -roll(); i8[1] = 127; i8[1]++; u8[0] += 3; note(i8[0]); note(i8[1]); note(u8[0]); note(i16[0]); note(u16[0] - 70000)',
    'const i8 = new Int8Array(2); const u8 = new Uint8Array(1); const i16 = new Int16Array(1); const u16 = new Uint16Array(1);',
  ),
  'fill, set and copyWithin': body(
    'a.fill(3); a.fill(300, 2, 4); a.fill(9, -2); a.fill(1, 6, 99); a.set(b, 1); a.copyWithin(2, 0, 5); a.copyWithin(0, -3); for (const n of a) note(n)',
    'const a = new Uint8Array(9); const b = Uint8Array.of(7, 8);',
  ),
  'views share their buffer': body(
    'tail[0] = 5; note(whole[2])',
    'const whole = Int16Array.of(1, 2, 3, 4); const tail = whole.subarray(2);',
  ),
  strings: body(
    'for (const s of WORDS) { note(s.length); for (let i = 0; i < s.length; i++) note(s.charCodeAt(i)); noteIf(s === "ab"); noteIf(s !== ""); } note("{this}".length)',
    'const WORDS: readonly string[] = ["a" + "b", "", "é×→a1", "\\"q\\"\\\\\\n??/", "😀"];',
  ),
  'records, lists of records and null': body(
    'let p: Point | null = POINTS[0]; while (p !== null) { p.x += 2; note(p.x++); noteIf(p === origin); p = p.next; } note(GRID[1][0]); POINTS[0] = origin; note(POINTS[0].x)',
    'interface Point { x: number; readonly next: Point | null; readonly unused?: Map<string, number> } const origin: Point = { x: 4, next: null }; const POINTS: Point[] = [{ x: 1, next: origin }]; const GRID = [[1], [2, 3]];',
  ),
  'tables of functions': body(
    'for (const op of OPS) note(op.apply(roll())); let f = twice; note(f(2)); f = OPS[1].apply; note(f(2))',
    'interface Op { readonly apply: (n: number) => number } function twice(n: number): number { return n * 2; } function minus(n: number): number { return -n; } const OPS: readonly Op[] = [{ apply: twice }, { apply: minus }];',
  ),
  'the top level may use all of TypeScript': body(
    'for (const n of SQUARES) note(n); note(total)',
    'const SQUARES = Int32Array.from(new Map([["a", 1.5], ["b", 2.5]]).values(), (n) => n ** 2 * 4); let total = 0; SQUARES.forEach((n) => { total += n; });',
  ),
  'names that C, libc or libogc use': body(
    'const int = 1; const unix = 2; const NULL = 3; const tmp = roll(); const String = 4; note(int + unix + NULL + String + time(roll(), roll()) + tmp + exit.register)',
    'interface Exit { register: number } const exit: Exit = { register: 6 }; function time(long: number, signed: number): number { return long - signed; }',
  ),
  'pack and unpack': body(
    'note(pack(a, words, 1)); note(unpack(b, words, 1)); note(b.turn); noteIf(b.over); note(b.cells[1])',
    `import { pack, unpack } from 'INTRINSICS';
    interface State { turn: number; readonly cells: Int8Array; over: boolean }
    const a: State = { turn: 70000, cells: Int8Array.of(1, -2), over: true };
    const b: State = { turn: 0, cells: new Int8Array(2), over: false };
    const words = new Int32Array(5);`,
  ),
  'template tags': body(
    'note(tag`a${roll()}bc${"def"}${noted() & 7}`); tag`plain`',
    `import { templateTag } from 'INTRINSICS';
    function text(s: string): void { note(s.length); } function count(n: number): void { note(-n); }
    const tag = templateTag(text, count, 5);`,
  ),
  'pack follows an array that was replaced by a longer one': body(
    'note(pack(a, words, 0)); a.cells = longer; note(pack(a, words, 0)); note(words[2])',
    `import { pack } from 'INTRINSICS';
    const a = { cells: Int8Array.of(1) }; const longer = Int8Array.of(4, 5, 6); const words = new Int32Array(5);`,
  ),
  'a record is copied, compared and hashed as a whole': body(
    'noteIf(ALL.equal(a, b)); a.cells[1] = -3; a.seats[1].out = true; noteIf(ALL.equal(a, b)); note(ALL.hash(a)); ALL.copy(b, a); a.cells[1] = 0; note(b.cells[1]); noteIf(b.seats[1].out); note(ALL.hash(b))',
    `import { wholeValues } from 'WHOLE_VALUES';
    const create = () => ({ cells: new Int8Array(3), seats: [0, 1].map((coins) => ({ coins, out: false })) });
    const a = create(); const b = create(); const ALL = wholeValues(create());`,
  ),
  'records that lie inside a copied one keep their identity': body(
    'alias.x = 4; copy(b, a); alias.x = 5; note(b.home.x); note(a.home.x); seats[0] = spare; copy(b, a); note(b.seats[0].coins); noteIf(a.home === alias); note(b.rows[1].y)',
    `import { wholeValues } from 'WHOLE_VALUES';
    const create = () => ({ home: { x: 1 }, seats: [{ coins: 2 }], rows: [{ y: 0 }, { y: 3 }] });
    const a = create(); const b = create(); const { copy } = wholeValues(create());
    const alias = a.home; const seats = a.seats; const spare = { coins: 7 };`,
  ),
  '&& and ?: as statements': body(
    'noted() === 0 && noteIf(true); noted() === 0 || note(4); roll() > 1 ? note(1) : note(2)',
  ),
  'an empty if, and two cases of one value': body(
    'if (roll() > 0) {} if (roll() > 0) {} else note(1); switch (roll()) { case 3: note(4); break; case THREE: note(5); }',
    'const THREE = 3;',
  ),
  'a loop after else runs only there': body(
    'for (let i = 0; i < 2; i++) if (i === 1) note(1000); else for (const value of ROWS[i]) note(value)',
    'const ROWS = [Int32Array.of(1, 2), Int32Array.of(30, 40)];',
  ),
  'an exported arrow is an entry point': 'export const run = (): number => 7;',
  'a getter runs each time': body(
    'box.x = 5; note(box.double)',
    'const box: { x: number; readonly double: number } = { x: 1, get double() { return this.x * 2; } };',
  ),
  'Greek names stay apart': body('for (let α = 0; α < 3; α++) for (let β = 0; β < 2; β++) note(α * 10 + β)'),
  'a product is rounded before it wraps': body(
    'const a = 123456788 + roll(); note((a * 1103515245 + 12345) | 0); note((a * a) | 0)',
  ),
  'a readonly view sees a change': body(
    'score.points = 5; note(view.points)',
    'const score = { points: 1 }; const view: { readonly points: number } = score;',
  ),
  'a function type may name itself': body(
    'next()()()',
    'type Step = () => Step; function next(): Step { note(1); return next; }',
  ),
  'generic functions, interfaces and classes': body(
    'note(last(NUMBERS)); note(last(WORDS).length); numbers.push(roll()); words.push("abc"); note(numbers.pop()); note(words.pop().length); note(open(BOX).x)',
    `function last<T>(items: readonly T[]): T { return items[items.length - 1]; }
    interface Box<T> { inner: T } function open<T>(box: Box<T>): T { return box.inner; }
    class Stack<T> { #height = 0; constructor(private readonly items: T[]) {} push(item: T): void { this.items[this.#height++] = item; } pop(): T { return this.items[--this.#height]; } }
    const NUMBERS = [4, 5]; const WORDS = ['a', 'bc']; const BOX = { inner: { x: 9 } };
    const numbers = new Stack([0]); const words = new Stack(['']);`,
  ),
  'classes with accessors, private fields and a parent': body(
    'for (const purse of PURSES) { purse.coins += 5; purse.coins++; note(purse.coins); note(purse.worth()); }',
    `class Purse { #coins = 1; get coins(): number { return this.#coins; } set coins(n: number) { this.#coins = Math.min(n, 6); } worth(): number { return this.coins; } }
    class Rich extends Purse { override worth(): number { return super.worth() * 10; } }
    const PURSES: Purse[] = [new Purse(), new Rich()];`,
  ),
  'closures made at the top level keep their own variables': body(
    'note(ones()); note(tens()); note(ones()); note(tens())',
    'function counter(step: number) { let n = 0; return () => (n += step); } const ones = counter(1); const tens = counter(10);',
  ),
  'a callback reads and changes the locals around it': body(
    'let sum = 0; const add = (n: number): void => { sum += n; }; repeat(3, (i) => repeat(i, (j) => add(i * 10 + j))); note(sum)',
    'function repeat(count: number, act: (i: number) => void): void { for (let i = 0; i < count; i++) act(i); }',
  ),
  'array methods': body(
    'const least = roll(); noteIf(L.some((n) => n > least)); noteIf(L.every((n) => n > least)); note(L.find((n) => n > 9) ?? -1); note(L.findIndex((n) => n > 3)); note(L.indexOf(4)); noteIf(L.includes(7)); note(L.reduce((sum, n, i) => sum + n * i, 5)); L.forEach(note); for (const [i, n] of L.entries()) note(i - n)',
    'const L = [3, 1, 4];',
  ),
  'destructuring and swaps': body(
    'const { x, y: down } = P; let [a, b] = L; [a, b] = [b, a]; [L[0], L[1]] = [L[1], L[0]]; note(x - down); note(a * 10 + b); note(L[0])',
    'const P = { x: 1, y: 7 }; const L = [2, 3];',
  ),
  'default and omitted parameters': body(
    'note(f()); note(f(5)); note(f(5, 0)); note(L[0](4))',
    'function f(n = roll(), m?: number): number { return n + (m ?? 100); } const L: ((n: number) => number)[] = [() => 1];',
  ),
  '?. and ??': body(
    'note(A.next?.x ?? 9); note(A.next?.next?.x ?? 9); note(L[roll() + 3] ?? 8)',
    'interface P { x: number; next: P | null } const A: P = { x: 1, next: { x: 0, next: null } }; const L = [1];',
  ),
  'assignments as values, and Number': body(
    'note(A[0]++); note(++A[0]); note((A[0] = 300)); note(A[0]); note(Number(roll() > 0)); if (roll()) note(roll() && 3)',
    'const A = new Int8Array(1);',
  ),
  'rounded divisions, and the least of several': body(
    'for (let n = -7; n <= 7; n++) { note(Math.floor(n / 3)); note(Math.ceil(n / -3)); note(Math.trunc(n / 2)); } note(Math.min(roll(), -4, 9)); note(Math.max(roll(), 8, 2, 0))',
  ),
  'string unions and branded numbers': body(
    'for (const suit of SUITS) switch (suit) { case "cups": note(1); break; case "swords": note(2); } note(other(0 as Seat))',
    'const SUITS: ("cups" | "swords")[] = ["swords", "cups"]; type Seat = number & { readonly brand: "seat" }; const other = (seat: Seat): Seat => (1 - seat) as Seat;',
  ),
  'a result on its way may have more than 32 bits': body(
    'const big = 2000000000 - roll(); note(Math.min(big * 50, 999)); note((big + big) % 2147483647); note(Math.floor((big + big) / 3)); noteIf(big + big > big)',
  ),
  'an element that is tested later may be missing': body(
    'const found = waves[roll() + 1]; note(found === undefined ? 99 : found)',
    'const waves = [3, 5];',
  ),
  "only a subclass has the subclass's field": body(
    'for (const piece of pieces) noteIf((piece as King).castles !== undefined)',
    'class Piece { cell = 0; } class King extends Piece { castles = 2; } const pieces: Piece[] = [new Piece(), new King()];',
  ),
  'a key that a table lacks gives undefined': body(
    'for (const tile of map) note(TOLL[tile as Tile] ?? -1); note(TOLL[Tile.Sand])',
    'enum Tile { Grass, Sand } const TOLL: Record<Tile, number> = { [Tile.Grass]: 1, [Tile.Sand]: 30 }; const map = Uint8Array.of(0, 1, 255);',
  ),
  'a variable without a value is undefined': body(
    'noteIf(limit === undefined); limit = 42; noteIf(limit === undefined); note(limit)',
    'let limit: number;',
  ),
  'a void call may stand in a destructuring': body(
    'const [first] = [6, bump()]; note(first); note(roll())',
    'function bump(): void { roll(); }',
  ),
  "a union's members may give one name two types": body(
    'for (const piece of pieces) note(piece.isFlag ? piece.size.length : ++piece.size)',
    'const pieces: ({ isFlag: false; size: number } | { isFlag: true; size: string })[] = [{ isFlag: false, size: 2 }, { isFlag: true, size: "large" }];',
  ),
  'a built-in takes undefined for an argument that may be left out': body(
    'clear(2); clear(); clear(1, 2); note(Number(flags[0])); note(Number(flags[1]))',
    'const cells = new Int8Array(4); const list = [0, 0, 0]; const flags: (boolean | null)[] = [null, true]; function clear(from?: number, to?: number): void { cells.fill(roll(), from, to).forEach(note); list.fill(roll(), from, to).forEach(note); note(list.indexOf(2, to)); }',
  ),
  "a union's field may have another type where it is not read": body(
    'for (const one of both) note(one.isCount ? one.value : 9)',
    'const both: ({ isCount: true; value: number } | { isCount: false; value: boolean })[] = [{ isCount: true, value: 3 }, { isCount: false, value: true }];',
  ),
  'the complement of an unsigned element is negative': body(
    'bytes[0] += roll(); noteIf(~bytes[0] === bytes[1]); noteIf(!~bytes[1])',
    'const bytes = Uint8Array.of(255, 3);',
  ),
  'a setter may take more than its getter gives': body(
    'dial.v = undefined; note(dial.v)',
    'const dial = new (class { held = 0; get v(): number { return this.held; } set v(x: number | undefined) { this.held = x ?? 9; } })();',
  ),
  'a method that static code replaces is the one that runs': body(
    'note(o.step()); note(o.leap())',
    'class A { step() { return 1; } leap() { return 2; } static { A.prototype.step = A.prototype.leap; } } const o = new A();',
  ),
  "the top level sees a field's function by name": body(
    'note(NAMED)',
    'const NAMED = new (class { flee = () => 2; })().flee.name.length;',
  ),
  'a local that a full switch passes over is undefined': body(
    'let x: number; switch ((roll() + 1) as 0 | 1) { case 0: x = 4; break; case 1: x = 5; } note(x ?? 9)',
  ),
  "forEach throws its callback's result away": body(
    'list.forEach((x) => (top[0] += x)); note(top[0])',
    'const list = [1, 2]; const top = Int32Array.of(0x7fffffff);',
  ),
  'recursion may go deep': body(
    'note(sum(roll() + 3000))',
    'const sum = (n: number): number => (n === 0 ? 0 : n + sum(n - 1));',
  ),
};

/** Where JavaScript goes on with `undefined` or `NaN`, the C stops. */
export const FAULTS = {
  'reading past an array': body('note(cells[roll() + 1])', 'const cells = new Int8Array(2);'),
  'writing before an array': body('cells[-roll()] = 1', 'const cells = new Int8Array(2);'),
  'reading past a string': body('note("a".charCodeAt(roll()))'),
  'a remainder of division by zero': body('note(5 % (roll() - 1))'),
  'a null left after narrowing': body(
    'if (held !== null) { drop(); note(held.x); }',
    'let held: { x: number } | null = { x: 1 }; function drop(): void { held = null; }',
  ),
  'a sum that overflows': body('note(0x7fffffff + roll())'),
  'a product that overflows': body('let n = roll() + 65535; n *= n; note(n)'),
  'a counter that overflows': body('for (let i = 0x7ffffffd + roll(); i > 0; i++) note(i)'),
  'the size of the least number': body('note(Math.abs(-0x7fffffff - roll()))'),
  'a record that a full switch never gave': body(
    'let o: { v: number }; switch ((roll() + 1) as 0 | 1) { case 0: case 1: o = O; } note(o.v)',
    'const O = { v: 1 };',
  ),
  'a rounded division by zero': body('note(Math.floor(5 / (roll() - 1)))'),
  'recursion without an end':
    'const same = (n: number): number => n;\nconst sink = (n: number): number => sink(same(n));\nexport const run = (): number => sink(roll());',
  'a key outside its type that names something': body(
    'note(PRICES[(roll() + 1) as 0 | 1])',
    'const PRICES = { 0: 5, 1: 6, 2: 7 };',
  ),
  "a union's field that is read as another member's": body(
    'for (const piece of pieces) note(piece.isFlag ? piece.size.length : piece.size); noteIf((pieces[roll()] as Stone).size !== undefined)',
    'type Stone = { isFlag: false; size: number }; const pieces: (Stone | { isFlag: true; size: string })[] = [{ isFlag: false, size: 2 }, { isFlag: true, size: "large" }];',
  ),
  'the part of a long expression that overflows':
    'export function run(): number { return Math.max(note(1), note(\n0x7fffffff + roll()),\nnote(2)); }',
};

/** The body of `run`, what the refusal says, and anything that must stand above it. */
export const REFUSALS = [
  ['const p = { x: 1 }; return p.x;', /allocates.*top level/],
  ['return [1, 2][0];', /allocates/],
  ['return new Int8Array(2).length;', /allocates/],
  ['throw 1;', /Return a value/],
  ['outer: for (;;) break outer; return 1;', /Move the inner loop/],
  ['var n = 1; return n;', /Write `let`/],
  ['return f();', /has no body/, 'declare function f(): number;'],
  ['return n * 0.5;', /not a 32-bit integer/],
  ['return 0x80000000;', /not a 32-bit integer/],
  ['return HALF;', /not a 32-bit integer/, 'const HALF = 1 / 2;'],
  ['return n / 2;', /\(a \/ b\) \| 0/],
  ['n /= 2; return n;', /\(a \/ b\) \| 0/],
  ['return n >>> 0;', /Shift by a constant/],
  ['return n ** 2;', /`\*\*` is outside/],
  ['return n == 1 ? 1 : 0;', /Write `===`/],
  ['return ("a" + n).length;', /build text with a tag/],
  ['return `a${n}`.length;', /Tag it/],
  ['return "ab"[n].length;', /charCodeAt/],
  ['return A === A ? 1 : 0;', /cannot be compared/, 'const A = new Int8Array(1);'],
  ['L.push(n); return 1;', /`push` has no C form/, 'const L = [1];'],
  ['L.length = 0; return 1;', /Keep a count/, 'const L = [1];'],
  ['return Infinity;', /For a bound write 0x7fffffff/],
  ['return Math.round(n / 2);', /To round a \/ b, write/],
  ['return Math.max(...L);', /Spreading needs/, 'const L = [1];'],
  ['return 36 / 2;', /Write 18/],
  ['return (n / 2 + n / 4) | 0;', /rounded at once/],
  ['return A[0];', /Uint32Array.*no C form/, 'const A = new Uint32Array(1);'],
  ['return A[0];', /Float64Array.*no C form/, 'const A = new Float64Array(1);'],
  ['kept = () => n; return kept();', /outlive/, 'let kept = (): number => 1;'],
  ['return L[n];', /`L` has holes/, 'const L = new Array<number>(2);'],
  ['return A[0] + B[0];', /shares its buffer/, 'const A = new Int32Array(1); const B = new Uint8Array(A.buffer);'],
  ['for (const k in L) n += k.length; return n;', /outside the subset/, 'const L = [1];'],
  [
    'g.raise(); return g.read();',
    /parameter list/,
    'const g = ((level: number, read = () => level) => ({ read, raise: () => void level++ }))(1);',
  ],
  ['for (let i = 0, first = () => i; i < 4; i++) n += first(); return n;', /first pass/],
  ['const get = () => late; n = get(); const late = 1; return n;', /before its declaration/],
  ['switch (n) { case 0: let m = 1; case 1: m = 2; return m; } return 0;', /another case/],
  ['return E[n] === undefined ? 0 : 1;', /by number/, 'enum E { A }'],
  ['A.speed = 7; return B.speed;', /`B.speed` is inherited/, 'class A { static speed = 1; } class B extends A {}'],
  ['return (D[n]?.read)!();', /Brackets end/, 'const D = [{ v: 1, read() { return this.v; } }];'],
  ['return P.x;', /`P` is a proxy/, 'const P = new Proxy({ x: 1 }, {});'],
  ['return M.size;', /no C form|built-in class/, 'const M = new Map();'],
  [
    'return L.some(F[0]) ? 1 : 0;',
    /result of a `void`/,
    'const L = [1]; const F: ((n: number) => void)[] = [(n) => n];',
  ],
  ['return ++F.x;', /`F.x` is frozen/, 'const F: { x: number } = Object.freeze({ x: 1 });'],
  ['return Math.abs(n);', /changes `Math.abs`/, 'Math.abs = () => 1;'],
  ['return L[n] ?? 0;', /an element at -1/, 'const L = [1]; L[-1] = 9;'],
  [
    'return a.f() + b.f();',
    /made more than once/,
    'const make = () => new (class { #n = 0; f() { return ++this.#n; } })(); const a = make(); const b = make();',
  ],
  [
    'let best: number | undefined = undefined; L.forEach((v) => { best = v; }); const found = best; return found ?? 0;',
    /Write the type where/,
    'const L = [1];',
  ],
  ['return o.f();', /its own name/, 'const o = new (class C { static n = 7; f() { return C.n; } })();'],
  [
    'F[0](); return F[1]();',
    /Write `let`/,
    'const F: (() => number)[] = []; for (let i = 0; i < 2; i++) { var j = 0; F.push(() => ++j); }',
  ],
  [
    'A.f = five; return B.f();',
    /`super.f` is inherited/,
    'const five = () => 5; class A { static f() { return 1; } } class B extends A { static f() { return super.f(); } }',
  ],
  ['return A[0];', /shared memory/, 'const A = new Int16Array(new SharedArrayBuffer(8));'],
  ['const k = n as 0; if (k === 0) return 1; const none: never = k; return none;', /satisfies never/],
  [
    'return o.a();',
    /computed one/,
    'const k: string = "a"; const o = new (class { a() { return 1; } [k]() { return 2; } })();',
  ],
  ['return N;', /text is not kept/, 'const N = String(() => 1).length;'],
  [
    'return f();',
    /before its declaration/,
    'const f = ((early: boolean) => { const g = () => k ?? 9; if (early) return g; const k: number | undefined = 3; return g; })(true);',
  ],
  ['return "one";', /not assignable/],
];
