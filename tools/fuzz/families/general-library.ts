// The top level of every random program: one of each kind of thing that the subset lets it leave behind.

/** `value` gives a random number's text. */
export function library(machine: string, value: () => string): string {
  const values = (count: number): string => Array.from({ length: count }, value).join(', ');
  return `import { templateTag } from '${machine}/intrinsics.ts';
import { wholeValues } from '${machine}/whole-values.ts';
enum Mode { Low = 1, High = 9 }
type Suit = 'red' | 'green' | 'blue';
type Seat = number & { readonly brand: 'seat' };
interface Point { x: number; y: number; next?: Point | null }
type Piece = { kind: 'stone'; size: number } | { kind: 'flag'; size: string; raised: boolean };
let folded = 0;
let shared: number = ${value()};
let ticks = 0;
let link: Point | null | undefined = null;
function note(value: number): number { folded = (Math.imul(folded, 31) + value) | 0; return value; }
function touch(): void { note(77); }
const i8 = Int8Array.of(${values(4)}), u8 = Uint8Array.of(${values(5)}), i16 = Int16Array.of(${values(4)});
const u16 = Uint16Array.of(${values(4)}), i32 = Int32Array.of(${values(4)}), pair = Int16Array.of(3, 4);
const list = [${values(4)}];
const grid = [0, 1, 2, 3].map((row) => Int32Array.of(row, ${values(3)}));
const PAIRS = [[1, ${value()}], [${value()}, 4]] as [number, number][];
const first: Point = { x: ${value()}, y: ${value()} };
const second: Point = { x: ${value()}, y: ${value()}, next: first };
const computed: Point = { y: ${value()}, get x() { return note(this.y ^ 5); }, set x(given) { this.y = given >> 1; } };
const view: { readonly x: number } = first;
class Shape implements Point {
  next: Point | null = null;
  constructor(public x: number, public y: number) {}
  area(): number { return Math.imul(this.x, this.y); }
}
const shape = new Shape(${values(2)});
const points: Point[] = [first, second, computed, shape];
const loose = { ticks: 0, inner: { depth: ${value()} + 0 }, items: [${values(4)}], missing: undefined as number | undefined };
const tally: Record<Suit, number> = { red: 1, green: 2, blue: 3 };
const SUITS: readonly Suit[] = ['red', 'green', 'blue', 'red'];
const suit = (n: number): Suit => SUITS[n & 3];
const pieces: Piece[] = [{ kind: 'stone', size: ${value()} }, { kind: 'flag', size: 'large', raised: true }];
function worth(piece: Piece): number {
  switch (piece.kind) { case 'stone': return piece.size; case 'flag': return piece.raised ? piece.size.length : 0; }
}
const seatAfter = (seat: Seat): Seat => ((seat + 1) % 4) as Seat;
const linked = (): Point | null | undefined => link;
const maybePoint = (n: number): Point | null => ((n & 4) === 0 ? points[n & 3] : null);
const maybeNumber = (n: number): number | null | undefined => ((n & 4) === 0 ? n & 3 : (n & 1) === 0 ? null : undefined);
function same<T>(value: T): T { return value; }
function pickOf<T>(items: readonly T[], n: number): T { return items[n & 3]; }
function applyTo<T>(change: (value: T) => number, value: T): number { return change(value); }
function twice(change: (n: number) => number, n: number): number { return applyTo((inner: number) => change(change(inner)), n); }
function defaults(a: number, b: number = note(a ^ 1), c?: number | null): number { return a ^ (b << 1) ^ (c ?? 9); }
function fib(n: number): number { return n < 2 ? n : fib(n - 1) + fib(n - 2); }
const adder = (amount: number) => (n: number): number => (n + amount) | 0;
const addSome = adder(${value()});
function newCounter<T>(start: number, mark: T, weigh: (mark: T) => number) {
  let count = start;
  return { next: (n: number): number => (count = (count + n + weigh(mark)) | 0), peek(): number { return count; } };
}
const counters = [newCounter(${value()}, 3, addSome), newCounter(1, 'abc', (text) => text.length), newCounter(2, first, (point) => point.y), newCounter(3, true, (flag) => Number(flag))];
interface Operation { apply(n: number): number; undo?: (n: number) => number }
const operations: Operation[] = [{ apply: addSome, undo: adder(-3) }, { apply: () => ticks }, { apply: same }, { apply(n) { return this.undo?.(n) ?? 0; }, undo: note }];
class Account {
  static opened = 0;
  #balance: number = ${value()};
  protected fee = 1;
  get balance(): number { return note(this.#balance); }
  set balance(given: number) { this.#balance = this.#clamp(given); }
  #clamp(n: number): number { return n % 100000; }
  deposit(n: number): number { return (this.balance = (this.balance + n - this.fee) | 0); }
  through<T>(change: (value: T) => number, value: T): number { return change(value) ^ this.fee; }
}
class Savings extends Account {
  override fee = 2;
  override deposit(n: number): number { return super.deposit(n >> 1) ^ 1; }
}
const account = new Account();
const savings: Account = new Savings();
class Cell<T> {
  constructor(private held: T) {}
  swap(given: T): T { const old = this.held; this.held = given; return old; }
}
const numbers = new Cell<number>(${value()});
const stacked = new Cell<Point>(second);
const newWhole = () => ({ count: 0, done: false, name: 'a', bytes: Int8Array.of(1, -2), parts: [1, 2].map((n) => ({ cells: Uint16Array.of(n, 9) })) });
const whole = newWhole(), spare = newWhole();
const WHOLE = wholeValues(newWhole());
const tell = templateTag((text) => void note(text.length), (n) => void note(n), 0);
function summary(): number {
  for (const items of grid) items.forEach((item) => note(item));
  i8.forEach(note); u8.forEach(note); i16.forEach(note); u16.forEach(note); i32.forEach(note); list.forEach(note);
  for (const point of points) note(point.x ^ point.y);
  for (const counter of counters) note(counter.peek());
  note(shared ^ ticks ^ loose.ticks ^ loose.inner.depth ^ tally.red ^ tally.green ^ tally.blue ^ Account.opened);
  note(account.balance ^ savings.balance ^ WHOLE.hash(whole));
  return folded;
}`;
}
