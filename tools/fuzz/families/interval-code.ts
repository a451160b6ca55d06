// Random code over small numbers whose ranges an analysis could follow, with probes wherever a range could be wrong.
import { range } from '../../../src/core/machine/sections.ts';
import type { Dice } from '../dice.ts';
import type { Scene } from '../scene.ts';

interface Scope {
  readonly numbers: readonly string[];
  readonly mutable: readonly string[];
  readonly calls: readonly string[];
  readonly inLoop: boolean;
}

/** Some state that has more than one name. Each program has one such, so that its writes and reads meet. */
interface Store {
  readonly top: string;
  readonly places: readonly string[];
  readonly changes: (value: () => string) => string[];
}

const arrays = (d: Dice, kind: string): Store => ({
  top: `const cells = ${kind}.of(${d.smalls(4)}), others = ${kind}.of(${d.smalls(2)});
    const alias = ${d.any('cells', '[others, cells][1]', ...(kind === 'Array' ? [] : ['cells.subarray(1)', 'cells.subarray(0, 2)']))};
    function put(into: typeof cells, n: number): void { into[1] = n; }`,
  places: ['cells[1]', 'cells[given & 3]', 'alias[0]', 'alias[1]', 'others[given & 1]'],
  changes: (value) => [
    `${d.any('cells', 'alias', 'others')}.fill(${value()}${d.perhaps(', 1')});`,
    `put(${d.any('alias', 'others', 'given > 2 ? cells : others')}, ${value()});`,
    `[cells[1], others[0]] = [others[0], ${value()}];`,
    ...(kind === 'Array' ? [] : [`${d.any('cells', 'alias')}.set(others);`, 'cells.copyWithin(0, 2);']),
  ],
});

const records = (d: Dice): Store => ({
  top: `class Box { at$ = ${d.small()}; to$ = 0; get twin$(): number { return this.at$; } set twin$(n: number) { this.at$ = n; } }
    const one = new Box(), two = new Box(), boxes = [one, two]; const view: { at$: number } = ${d.any('one', 'two')};`,
  places: ['one.at$', 'two.at$', 'one.to$', 'view.at$', 'one.twin$', 'boxes[given & 1].at$'],
  changes: (value) => [`for (const box of boxes) box.at$ = ${value()};`, '({ at$: one.to$ } = two);'],
});

const wholes = (d: Dice): Store => ({
  top: `const make = (n: number) => ({ at$: n, cells$: Int16Array.of(n, 1) });
    const one = make(${d.small()}), two = make(${d.between(-90, 90)}); const { copy } = wholeValues(make(0));`,
  places: ['one.at$', 'two.at$', 'one.cells$[0]', 'two.cells$[given & 1]'],
  changes: () => ['copy(one, two);', 'copy(two, one);'],
});

const variables = (d: Dice): Store => ({
  top: `let level = ${d.small()}, depth = 0; const next = ((count: number) => (by: number): number => (count = (count + by) % 50))(1);`,
  places: ['level', 'depth'],
  changes: (value) => [`level = next(${value()});`, `[level, depth] = [depth, ${value()}];`],
});

/** `«…»` marks a number that has to fit in 32 bits, and `⟦…⟧` a statement that probes a number. */
class Writer {
  private names = 0;

  constructor(
    private readonly d: Dice,
    private readonly store: Store,
  ) {}

  private place(scope: Scope): string {
    return this.d.any(...this.d.any(scope.mutable, scope.mutable, this.store.places));
  }

  private atom(scope: Scope): string {
    return this.d.any(
      this.place(scope),
      this.place(scope),
      scope.numbers[scope.numbers.length - 1],
      this.d.any(...scope.numbers),
    );
  }

  value(scope: Scope, depth = 1): string {
    const { d } = this;
    if (depth === 0) return d.below(4) === 0 ? `(${d.between(-9, 20)})` : this.atom(scope);
    const n = (): string => this.value(scope, d.below(depth + 1));
    const x = this.atom(scope);
    return d.either(
      () => this.value(scope, 0),
      () => this.value(scope, 0),
      () => this.value(scope, 0),
      () => `«${x} ${d.any('+', '-', '*')} ${n()}»`,
      () => `(${x} ${d.any('&', '|', '^')} ${n()})`,
      () => `(${x} ${d.any('% 5', '% -4', '& 7', '& -4', '>> 1', '>> 33', '>>> 28', '<< 2', '<< 29 >> 27')})`,
      () => `«${d.any('-', '~', 'Math.abs', 'Math.sign', 'Math.clz32')}(${x})»`,
      () => `Math.${d.any('min', 'max', 'imul')}(${x}, ${n()})`,
      () => `Math.${d.any('floor', 'ceil', 'trunc')}(${x} / ${d.any('2', '3', '-2', `(${n()} | 1)`)})`,
      () => `(${this.test(scope)} ? ${x} : ${n()})`,
      () => `(${x} ${d.any('||', '&&')} ${n()})`,
      () => `«${this.place(scope)}${d.any('++', '--')}»`,
      () => (scope.calls.length > 0 ? `${d.any(...scope.calls)}(given, ${n()})` : x),
    );
  }

  /** The casts keep TypeScript from narrowing to a literal type, and then rejecting a later comparison. */
  private test(scope: Scope, x = this.atom(scope)): string {
    const { d } = this;
    const compare = (): string => {
      const [operator, other] = [
        d.any('<', '<=', '>', '>='),
        d.any(`${d.between(-2, 12)}`, this.value(scope, d.below(2))),
      ];
      // TypeScript takes `a < ((b > (c` for the start of type arguments.
      return operator === '<' && other.includes('>') ? `(${other} > ${x})` : `(${x} ${operator} ${other})`;
    };
    return d.either(
      compare,
      compare,
      () => `(!${compare()})`,
      () => `(${x} ${d.any('===', '!==')} (${d.below(5)} as number))`,
      () => `(${compare()} ${d.any('&&', '||')} ${this.test(scope)})`,
    );
  }

  private loop(scope: Scope, depth: number): string {
    const { d } = this;
    const i = `i${this.names++}`;
    const end = d.any(`${d.between(1, 6)}`, `(${this.atom(scope)} & 3)`);
    const body = (inLoop = true): string => this.block({ ...scope, numbers: [...scope.numbers, i], inLoop }, depth - 1);
    return d.either(
      () =>
        `for (let ${i} = ${d.between(-2, 1)}; ${i} ${d.any('<', '<=')} ${end}; ${i}${d.any('++', ' += 2', ' += 3')}) {\n${body()}\n}`,
      () => `for (let ${i} = ${end}; ${i} ${d.any('>', '>=')} 0; ${i}--) {\n${body()}\n}`,
      () => `for (let ${i} = 0; ${i} < 5; ${i}++) {\nif ${this.test(scope)} ${i} += 2;\n${body()}\n}`,
      () => `let ${i} = ${end}; while (${i}-- > 0) {\n${body()}\n} ⟦${i}⟧`,
      () => `let ${i} = 0; do {\n${body()}\n} while (++${i} < ${end}); ⟦${i}⟧`,
      () => `for (const ${i} of turns) {\n${body()}\n}`,
      () => `turns.forEach((${d.perhaps('_, ')}${i}) => {\n${body(false)}\n});`,
    );
  }

  private statement(scope: Scope, depth: number): string {
    const { d } = this;
    const n = (): string => this.value(scope);
    const inner = (): string => this.block(scope, depth - 1);
    const x = this.atom(scope);
    if (depth > 0 && d.below(2) === 0)
      return d.either(
        () => this.loop(scope, depth),
        () => this.loop(scope, depth),
        () => `if ${this.test(scope, x)} {\n${d.perhaps(inner())} ⟦${x}⟧\n} else {\n⟦${x}⟧ ${d.perhaps(inner())}\n}`,
        () => {
          const cases = ['case 0', 'case 2', 'default'].map(
            (label) => `${label}: { ${inner()} } ${d.perhaps('break;')}`,
          );
          return `switch (${x} ${d.any('& 3', '% 3', '+ 0')}) {\n${cases.join('\n')}\n}`;
        },
      );
    return d.either(
      () => `${this.place(scope)} = ${n()};`,
      () => `«${this.place(scope)} ${d.any('+=', '+=', '-=', '^=')} ${n()}»;`,
      () => d.any(...this.store.changes(n)),
      () =>
        `if ${this.test(scope, x)} ${scope.inLoop ? d.any('break;', 'continue;') : `${this.place(scope)} = ${n()};`} ⟦${x}⟧`,
      () => `⟦${n()}⟧`,
    );
  }

  block(scope: Scope, depth: number): string {
    const lines = range(this.d.between(1, depth + 1)).map(() => this.statement(scope, depth));
    return `${lines.join('\n')} ⟦${this.atom(scope)}⟧`;
  }
}

export function intervalCode(d: Dice): Scene {
  const store = d.either(
    () => arrays(d, d.any('Array', 'Int32Array')),
    () => arrays(d, d.any('Int8Array', 'Uint8Array', 'Int16Array', 'Uint16Array')),
    () => records(d),
    () => wholes(d),
    () => variables(d),
  );
  const writer = new Writer(d, store);
  const helper = { numbers: ['n'], mutable: ['n'], calls: [], inLoop: false };
  const main = { numbers: ['k'], mutable: ['x', 'y'], calls: ['helper'], inLoop: false };
  return [
    `${store.top} const turns = [${d.smalls(3)}];
    function helper(given: number, n: number): number {\n${writer.block(helper, 1)}\nreturn ${writer.value(helper)};\n}`,
    `const k = given & 7; let x: number = ${d.below(4)}, y: number = ${d.any('k', '0', '-k')};
    ${writer.block(main, 2)}\n⟦helper(given, ${d.any('x', 'y', 'k')})⟧ ⟦x⟧`,
  ];
}
