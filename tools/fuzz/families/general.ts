// Writes a random program over the whole subset. It type-checks, ends, never faults, and keeps only 32-bit numbers, so
// its `run` must give the same result under Node and as C.
import { range } from '../../../src/core/machine/sections.ts';
import type { Dice } from '../dice.ts';
import { library } from './general-library.ts';

const EDGES = [0, 1, -1, 2, 7, 31, 32, 33, 127, 128, 255, 256, -128, 65535, 65536, 1103515245, 2147483647, -2147483648];
const ARRAYS = ['i8', 'u8', 'i16', 'u16', 'i32', 'list'];
const SUITS = ["'red'", "'green'", "'blue'"];
/** Some are names that C, or the step itself, has a use for. */
const NAMES = ['a', 'b', 'n', 'α', 'β', 'int', 'tmp', 'frame', 'index', 'self', 'Big', 'x_y', '$', 'double', 'AT'];

interface Scope {
  /** Numbers that may be read, those that may be assigned, and functions from a number to a number. */
  readonly numbers: string[];
  readonly mutable: string[];
  readonly callable: string[];
  readonly inLoop: boolean;
  readonly mayReturn: boolean;
}

class Generator {
  private names = 0;

  constructor(private readonly dice: Dice) {}

  readonly below = (limit: number): number => this.dice.below(limit);
  readonly any = <Item>(items: readonly Item[]): Item => this.dice.any(...items);
  private either(...ways: (() => string)[]): string {
    return this.any(ways)();
  }

  private name(): string {
    const count = this.names++;
    return NAMES[count % NAMES.length] + (count < NAMES.length ? '' : count);
  }

  readonly literal = (): string => `(${this.below(3) === 0 ? this.any(EDGES) : this.below(41) - 20})`;

  /** From 0 to 3: every array has at least four elements. */
  private index(scope: Scope, depth: number): string {
    return `(${this.number(scope, depth - 1)} & 3)`;
  }

  private record(scope: Scope, depth: number): string {
    return this.either(
      () => this.any(['first', 'second', 'computed', 'shape']),
      () => `points[${this.index(scope, depth)}]`,
      () => `(${this.flag(scope, depth - 1)} ? first : computed)`,
      () => `(maybePoint(${this.number(scope, depth - 1)}) ?? second)`,
      () => `pickOf<Point>(points, ${this.number(scope, depth - 1)})`,
    );
  }

  /** Somewhere that holds any 32-bit number, or its low bits. */
  private place(scope: Scope, depth: number): string {
    return this.either(
      () => this.any([...scope.mutable, 'shared']),
      () => this.any([...scope.mutable, 'shared']),
      () => `${this.any(ARRAYS)}[${this.index(scope, depth)}]`,
      () => `${this.record(scope, depth)}.${this.any(['x', 'y'])}`,
      () => `grid[${this.index(scope, depth)}][${this.index(scope, depth)}]`,
      () => `tally[suit(${this.number(scope, depth - 1)})]`,
      () =>
        this.any(['account.balance', 'loose.inner.depth', 'Account.opened', 'whole.count', 'whole.parts[1].cells[0]']),
    );
  }

  /** One that can be counted up or down without leaving 32 bits. */
  private narrowPlace(scope: Scope, depth: number): string {
    return this.either(
      () => `${this.any(ARRAYS.slice(0, 4))}[${this.index(scope, depth)}]`,
      () => this.any(['ticks', 'loose.ticks']),
    );
  }

  private callback(scope: Scope, depth: number, parameters: number, body: (inner: Scope) => string): string {
    const names = range(parameters).map(() => this.name());
    const inner = { ...scope, numbers: [...scope.numbers, ...names], inLoop: false, mayReturn: false };
    if (this.below(4) > 0) return `(${names}) => ${body(inner)}`;
    const block = { ...inner, numbers: [...inner.numbers], mutable: [...inner.mutable], callable: [...inner.callable] };
    return `(${names}) => { ${this.statement(block, depth - 1)} return ${body(block)}; }`;
  }

  private unary(scope: Scope, depth: number): string {
    return this.either(
      () => this.callback(scope, depth, this.below(2), (inner) => this.number(inner, depth - 1)),
      () => this.any(scope.callable),
    );
  }

  /** A number or undefined. */
  private maybe(scope: Scope, depth: number): string {
    const n = (): string => this.number(scope, depth - 1);
    return this.either(
      () => `maybePoint(${n()})?.${this.any(['x', 'next?.y', 'next?.next?.x'])}`,
      () => `${this.any(ARRAYS)}.find(${this.callback(scope, depth, 1, (inner) => this.flag(inner, depth - 1))})`,
      () => `points.find((point) => point.x > ${n()})?.y`,
      () => `${this.any(ARRAYS)}[${n()} % 9]`,
      () => `grid[${n()} % 6]?.[${n()} % 6]`,
      () => `operations[${this.index(scope, depth)}].undo?.(${n()})`,
      () => `maybeNumber(${n()})`,
    );
  }

  /** It may have more than 32 bits, and so must go straight into an operator that takes that. */
  private wide(scope: Scope, depth: number): string {
    const n = (): string => this.number(scope, depth - 1);
    return this.either(
      () => `(${n()} * ${n()})`,
      () => `(${n()} * ${n()} ${this.any(['+', '-'])} ${n()})`,
      () => `(${n()} * (${n()} & 1023) * (${n()} % 1000))`,
      () => `(${n()} >>> ${this.any(['0', n()])})`,
      () => `(0xedb88320 - ${n()})`,
    );
  }

  number(scope: Scope, depth: number): string {
    if (depth <= 0)
      return this.below(3) === 0
        ? this.literal()
        : this.any([...scope.numbers, 'shared', 'ticks', 'view.x', 'Mode.High']);
    const n = (): string => this.number(scope, depth - 1);
    const small = (): string => `(${n()} % 1000)`;
    const divisor = (): string => `((${n()} | 1) ${this.any(['% 97 | 1', '& 0x7ffe | 3'])})`;
    const array = (): string => this.any(ARRAYS);
    const test = (): string => this.callback(scope, depth, 1 + this.below(2), (inner) => this.flag(inner, depth - 1));
    return this.either(
      () => this.number(scope, 0),
      () => this.place(scope, depth),
      () => `note(${n()})`,
      () => `(${n()} ${this.any(['&', '|', '^', '<<', '>>'])} ${n()})`,
      () => `((${n()} ${this.any(['+', '-', '/'])} ${n()}) | 0)`,
      () => `(${small()} ${this.any(['+', '-', '*'])} ${small()})`,
      () => `(${this.wide(scope, depth)} ${this.any(['|', '&', '^', '>>'])} ${this.any(['0', n()])})`,
      () => `(${this.wide(scope, depth)} % ${divisor()})`,
      () =>
        this.any([
          `(~${n()})`,
          `(-${small()})`,
          `(-${n()} | 0)`,
          `(${n()} >>> ${1 + this.below(31)})`,
          `Math.abs(${small()})`,
        ]),
      () => `Math.${this.any(['floor', 'ceil', 'trunc'])}((${n()} >> 1) / ${divisor()})`,
      () => `(Math.${this.any(['floor', 'ceil', 'trunc'])}(${this.wide(scope, depth)} / ${divisor()}) | 0)`,
      () => `Math.${this.any(['min', 'max'])}(${range(1 + this.below(4)).map(n)})`,
      () => this.any([`Math.imul(${n()}, ${n()})`, `Math.clz32(${n()})`, `Math.sign(${n()})`]),
      () => `(${this.flag(scope, depth - 1)} ? ${n()} : ${n()})`,
      () =>
        this.either(
          () => `Number(${this.flag(scope, depth - 1)})`,
          () => `(+${this.flag(scope, depth - 1)})`,
        ),
      () => `(note(${n()}) ${this.any(['||', '&&', ','])} ${n()})`,
      () => `(${this.maybe(scope, depth)} ${this.any(['??', '??', '||'])} ${n()})`,
      () => `(${this.place(scope, depth)} ${this.any(['=', '^=', '&=', '>>=', '||=', '&&='])} ${n()})`,
      () =>
        this.either(
          () => `(${this.narrowPlace(scope, depth)}${this.any(['++', '--'])})`,
          () => `(${this.any(['++', '--'])}${this.narrowPlace(scope, depth)})`,
        ),
      () => `${this.any(scope.callable)}(${n()})`,
      () => `${this.any(['twice', 'applyTo', 'account.through'])}(${this.unary(scope, depth)}, ${n()})`,
      () => `operations[${this.index(scope, depth)}].apply(${n()})`,
      () => `defaults(${[n(), this.any(['undefined', n()]), this.maybe(scope, depth)].slice(0, 1 + this.below(3))})`,
      () => `${array()}.${this.any(['findIndex', 'findLastIndex'])}(${test()})`,
      () => `${array()}.indexOf(${[small(), small()].slice(0, 1 + this.below(2))})`,
      () =>
        `${array()}.reduce(${this.callback(scope, depth, 2 + this.below(2), (inner) => this.number(inner, depth - 1))}${this.any(['', `, +${n()}`])})`,
      () =>
        this.any([
          `account.deposit(${n()})`,
          `savings.deposit(${n()})`,
          `numbers.swap(${n()})`,
          `shape.area()`,
          `counters[${this.index(scope, depth)}].next(${n()})`,
        ]),
      () => `stacked.swap(${this.record(scope, depth)}).x`,
      () => `pickOf(${this.any(['list', 'loose.items'])}, ${n()})`,
      () => `same<number>(${n()})`,
      () => `suit(${n()}).${this.any(['length', 'charCodeAt(1)'])}`,
      () => `worth(${this.any(['pieces[0]', 'pieces[1]'])})`,
      () => `seatAfter((${n()} & 3) as Seat)`,
      () => `WHOLE.hash(${this.any(['whole', 'spare'])})`,
      () => `fib(${n()} & 7)`,
    );
  }

  /** Its operands go through calls, so that TypeScript narrows nothing that is used later. */
  private flag(scope: Scope, depth: number): string {
    const n = (): string => this.number(scope, depth - 1);
    const f = (): string => this.flag(scope, depth - 1);
    if (depth <= 0) return `(${n()} ${this.any(['<', '>='])} ${n()})`;
    return this.either(
      () => `(${n()} ${this.any(['<', '<=', '>', '>='])} ${n()})`,
      () => `((${n()} & 3) ${this.any(['===', '!=='])} (${n()} & 3))`,
      () => `(${this.wide(scope, depth)} ${this.any(['<', '>'])} ${this.any([n(), this.wide(scope, depth)])})`,
      () => `(${f()} ${this.any(['&&', '||', '===', '!=='])} ${f()})`,
      () =>
        this.either(
          () => `(!${f()})`,
          () => `(!note(${n()}))`,
          () => `(!maybePoint(${n()}))`,
          () => `Boolean(${this.maybe(scope, depth)})`,
        ),
      () =>
        `(maybeNumber(${n()}) ${this.any(['=== undefined', '!== null', '== null', `=== ${this.index(scope, depth)}`])})`,
      () => `(suit(${n()}) === ${this.any([...SUITS, `suit(${n()})`])})`,
      () => `(same<Point>(${this.record(scope, depth)}) === maybePoint(${n()}))`,
      () =>
        `${this.any(ARRAYS)}.${this.any(['some', 'every'])}(${this.callback(scope, depth, 1 + this.below(2), (inner) => this.flag(inner, depth - 1))})`,
      () => `${this.any(ARRAYS)}.includes(${n()} & 7)`,
      () => `same<boolean>(${f()})`,
      () => `WHOLE.equal(whole, spare)`,
    );
  }

  /** With braces or without. */
  private block(scope: Scope, depth: number, more: Partial<Scope> = {}, ...names: string[]): string {
    const inner = {
      ...scope,
      numbers: [...scope.numbers, ...names],
      mutable: [...scope.mutable],
      callable: [...scope.callable],
      ...more,
    };
    const lines = range(this.below(3)).map(() => this.statement(inner, depth - 1));
    return lines.length === 1 && !/^(const|let|function)/.test(lines[0]) && this.below(2) === 0
      ? lines[0]
      : `{\n${lines.join('\n')}\n}`;
  }

  private declaration(scope: Scope, depth: number): string {
    const n = (): string => this.number(scope, 2);
    const [a, b] = [this.name(), this.name()];
    const declared = (text: string, numbers: string[], mutable: string[] = []): string => {
      scope.numbers.push(...numbers);
      scope.mutable.push(...mutable);
      return text;
    };
    const callable = (text: string): string => (scope.callable.push(a), text);
    const body = (): string => this.number({ ...scope, numbers: [...scope.numbers, b] }, 2);
    return this.either(
      () => declared(`const ${a}: number = ${n()};`, [a]),
      () => declared(`let ${a}: number = ${n()};`, [a], [a]),
      () => declared(`let [${a}, ${b}] = [+${n()}, +${n()}];`, [a, b], [a, b]),
      () => declared(`const { x: ${a}, y: ${b} } = ${this.record(scope, depth)};`, [a, b]),
      () => declared(`const [, ${a}, , , , , , , , ${b} = +${n()}] = list;`, [a, b]),
      () => declared(`const { inner: { depth: ${a} }, missing: ${b} = +${n()} } = loose;`, [a, b]),
      () => callable(`const ${a} = (${b}: number): number => ${body()};`),
      () =>
        callable(
          `const ${a}: (n: number) => number = ${this.flag(scope, 1)} ? ${this.unary(scope, 2)} : ${this.unary(scope, 2)};`,
        ),
      () => callable(`function ${a}(${b}: number): number { return ${body()}; }`),
    );
  }

  private loop(scope: Scope, depth: number): string {
    const [a, b] = [this.name(), this.name()];
    const body = (...names: string[]): string => this.block(scope, depth, { inLoop: true }, ...names);
    return this.either(
      () => `for (let ${a} = 0; ${a} < ${this.index(scope, 2)}; ${a}++) ${body(a)}`,
      () => `for (let ${a} = 0, ${b} = 3; ${a} < ${b}; ${a}++, ${b}--) ${body(a, b)}`,
      () => `for (const ${a} of ${this.any([...ARRAYS, `grid[${this.index(scope, 2)}]`])}) ${body(a)}`,
      () =>
        `for (const [${a}, ${b}] of ${this.any([...ARRAYS.map((name) => `${name}.entries()`), 'PAIRS'])}) ${body(a, b)}`,
      () => `for (const { x: ${a} } of points) ${body(a)}`,
      () => `{ let ${a} = 0; while (${a}++ < 3 && ${this.flag(scope, 2)}) ${body(a)} }`,
      () => `{ let ${a} = 0; do ${body(a)} while (++${a} < 3); }`,
      () =>
        `${this.any(ARRAYS)}.forEach((${a}, ${b}) => { ${this.block(scope, depth, { inLoop: false, mayReturn: false }, a, b)} });`,
    );
  }

  private choice(scope: Scope, depth: number): string {
    const subject = this.number(scope, 2);
    const [head, labels] = this.any<[string, () => string]>([
      [`${subject} & 3`, () => this.any(['0', '1', '2', 'Mode.Low', this.index(scope, 2)])],
      [`suit(${subject})`, () => `same<Suit>(${this.any(SUITS)})`],
      [`same<string>(suit(${subject}))`, () => this.any(SUITS)],
    ]);
    const cases = range(this.below(4)).map(() => `case ${labels()}:`);
    if (this.below(2) === 0) cases.splice(this.below(cases.length + 1), 0, 'default:');
    return `switch (${head}) {\n${cases.map((label) => `${label} ${this.block(scope, depth)} ${this.any(['break;', 'break;', ''])}`).join('\n')}\n}`;
  }

  statement(scope: Scope, depth: number): string {
    const n = (): string => this.number(scope, 2 + this.below(2));
    const place = (): string => this.place(scope, 2);
    const simple = [
      () => `note(${n()});`,
      () => `${place()} ${this.any(['=', '=', '^=', '|=', '<<=', '>>='])} ${n()};`,
      () => `${this.narrowPlace(scope, 2)}${this.any(['++', '--', ` += ${n()} % 50`])};`,
      () => `${this.any(ARRAYS.slice(0, 5))}[${this.index(scope, 2)}] = ${this.wide(scope, 2)};`,
      () => `[${place()}, ${place()}] = [${place()}, ${n()}];`,
      () => `({ x: ${place()}, y: ${place()} } = ${this.record(scope, 2)});`,
      () => `${this.flag(scope, 2)} ${this.any(['&&', '||'])} note(${n()});`,
      () => `${this.flag(scope, 2)} ? touch() : note(${n()});`,
      () => `${this.any(ARRAYS)}.fill(${[n(), `${n()} % 9`, `${n()} % 9`].slice(0, 1 + this.below(3))});`,
      () =>
        this.any([
          `u8.copyWithin(${n()} % 9, ${n()} % 9);`,
          `i16.set(pair, ${n()} & 1);`,
          'WHOLE.copy(spare, whole);',
          'WHOLE.copy(whole, spare);',
        ]),
      () =>
        this.any([
          `link = maybePoint(${n()});`,
          `link ??= ${this.record(scope, 2)};`,
          `note(linked()?.x ?? 5);`,
          `first.next = maybePoint(${n()});`,
        ]),
      () => `tell\`a\${${n()}}\${suit(${n()})}b\`;`,
      () =>
        `if (${this.flag(scope, 1)}) ${this.any([scope.inLoop ? 'break' : '', scope.inLoop ? 'continue' : '', scope.mayReturn ? `return ${n()}` : '']) || '{}'}`.replace(
          /[^}]$/,
          '$&;',
        ),
      () => this.declaration(scope, depth),
      () => this.declaration(scope, depth),
    ];
    if (depth <= 0 || this.below(2) === 0) return this.either(...simple);
    return this.either(
      () => `if (${this.flag(scope, 2)}) ${this.block(scope, depth)}`,
      () => `if (${this.flag(scope, 2)}) { ${this.block(scope, depth)} } else ${this.block(scope, depth)}`,
      () => this.loop(scope, depth),
      () => this.choice(scope, depth),
    );
  }
}

/** TypeScript takes `a << ((b) > (c))` for the start of type arguments. */
const UNTANGLED = ['<< (', '<< 0 + ('] as const;

/** `machine` is the path of src/core/machine from where the program will be. */
export function generalProgram(dice: Dice, machine: string): string {
  const generator = new Generator(dice);
  const callable = ['note', 'addSome', 'same', 'counters[0].next'];
  const functions = range(3).map((i) => {
    const scope = { numbers: ['given'], mutable: ['given'], callable: [...callable], inLoop: false, mayReturn: true };
    const body = [...range(3).map(() => generator.statement(scope, 2)), `return ${generator.number(scope, 2)};`].join(
      '\n',
    );
    // Only the first can be called by the others, which keeps the number of steps small.
    if (i === 0) callable.push('step0');
    return generator.any([
      `function step${i}(given: number): number {\n${body}\n}`,
      `const step${i} = (given: number): number => {\n${body}\n};`,
    ]);
  });
  const calls = range(3).map((i) => `note(step${i}(${generator.literal()}));`);
  return [
    library(machine, generator.literal),
    ...functions,
    `export function run(_given: number): number { ${calls.join(' ')} return summary(); }\n`,
  ]
    .join('\n')
    .replaceAll(...UNTANGLED);
}
