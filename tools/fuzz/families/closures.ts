// Closures and scopes: which variable a function sees, and when.
import type { Dice } from '../dice.ts';
import type { Family } from '../scene.ts';

const thunk = (dice: Dice, value: string): string =>
  dice.any(`() => ${value}`, `(): number => { return ${value}; }`, `function (): number { return ${value}; }`);

const change = (dice: Dice, name: string): string =>
  dice.any(
    `${name}++`,
    `--${name}`,
    `(${name} += ${dice.small()})`,
    `(${name} = (${name} * 3) % 101)`,
    `(${name} ^= 5)`,
  );

export const closures: Family = {
  valid: {
    factory: (d) => [
      `function make(start: number, by = ${d.small()}) {
        ${d.any('let level = start;', 'let [level] = [start];', 'let level = 0; level = start + by;')}
        return { read$: ${thunk(d, 'level + by')}, move$: ${thunk(d, change(d, d.any('level', 'by')))} };
      }
      const one = make(${d.small()}), two = ${d.any('one', 'make(2, 3)', 'make(4, undefined)')};
      ${d.perhaps('one.move$();')} const { read$: loose } = two;`,
      d.steps('note(one.move$());', 'note(two.move$());', 'note(one.read$());', 'note(loose());'),
    ],
    'closures from a loop': (d) => [
      `const made: (() => number)[] = []; let outer = ${d.small()};
      for (${d.any('let i = 0; i < 3; i++', `const i of [${d.smalls(3)}]`)}) {
        let own = i * 2;
        made.push(${thunk(d, change(d, d.any('own', 'outer')))}, ${thunk(d, 'i + own + outer')});
      }`,
      d.steps('note(made[given]());', 'for (const call of made) note(call());', 'outer++;', 'note(made[0]());'),
    ],
    'shared local': (d) => [
      `function repeat(times: number, act: () => number): void { for (let i = 0; i < times; i++) note(act()); }
      const items = [${d.smalls(3)}];`,
      `let level = given; const move = ${thunk(d, change(d, 'level'))};
      ${d.steps(
        'note(level + move() + level);',
        'repeat(2, move);',
        `items.forEach((item) => { let inner = item; repeat(2, () => ${change(d, 'inner')} + ${change(d, 'level')}); });`,
        '{ const level = 7; note(level + move()); }',
        'level += move();',
        'for (let i = 0; i < 3; i++) { let fresh = i; repeat(i, () => fresh++ + level); }',
      )} note(level);`,
    ],
    hoisting: (d) => [
      `const early = later(${d.small()}); function later(n: number): number { return n + 1; }`,
      `let level = early; note(down(given));
      function down(n: number): number { ${change(d, 'level')}; return n > 0 ? ${d.any('down', 'across')}(n - 1) + 1 : level; }
      function across(n: number): number { return down(n) + level; }
      note(across(1));`,
    ],
  },
  risky: {
    'closure in a default': (d) => [
      `function make(level: number, read = ${thunk(d, d.any('level', change(d, 'level')))}) {
        return { read$: read, move$: ${thunk(d, change(d, 'level'))} };
      }
      const made = make(${d.small()});`,
      d.steps('note(made.move$());', 'note(made.read$());'),
    ],
    'default that sees an outer name': (d) => [
      `let level = ${d.small()};
      function use(n: number, ${d.any('by = level', 'by = level++', 'by = n++', `get = ${thunk(d, 'level + n')}, by = get()`)}): number {
        ${d.any('let level = 50;', 'const level = n + 1;', '')} n++; return by + level + n;
      }`,
      'note(use(given));',
    ],
    'closure in a loop header': (d) => [
      '',
      d.any(
        `for (let i = 0, read = ${thunk(d, 'i')}; i < 4; i++) note(read());`,
        `for (let i = 0, skip = ${thunk(d, 'i++')}; i < 4; i++) note(skip() + i);`,
        `for (let i = 0, read = () => -1; i < 4; read = () => i, i++) note(read());`,
      ),
    ],
    'closure kept past its turn': (d) => [
      `const items = [${d.smalls(3)}];`,
      `let kept = ${thunk(d, '-1')};
      for (${d.any('let i = 0; i < 3; i++', 'const i of items')}) {
        const own = i + given; note(kept()); ${d.perhaps('if (i % 2 === 0)')} kept = ${thunk(d, d.any('i', 'own'))};
      } note(kept());`,
    ],
    'use before the declaration': (d) => [
      '',
      `${d.any(`const read = ${thunk(d, 'late')};`, 'function read(): number { return late; }', 'function read(): number { return (late = 3); }')}
      if (given > ${d.below(4)}) note(read());
      let late = ${d.any('given', '9')}; note(read() + late);`,
    ],
    'declaration in another case': (d) => [
      '',
      `switch (given) { case 0: let own = ${d.small()}; note(own); ${d.perhaps('break;')} case 1: own = 4; note(own); }`,
    ],
    'function that is replaced': (d) => [
      `let act = (n: number): number => { act = other; return n + 1; };
      const other = (n: number): number => n * ${d.small()}; const first = act; const items = [${d.smalls(3)}];
      const holder = { act$: first };`,
      `act = first; holder.act$ = first; ${d.any(
        'note(act(act(given)));',
        'items.forEach((item) => note(act(item)));',
        'note(items.findIndex(act));',
        'note(holder.act$((holder.act$ = other)(2)));',
        'note(items.reduce(act, 3));',
      )}`,
    ],
    'method and its object': (d) => [
      `class Dial { value$ = ${d.small()}; read$(): number { return this.value$; } bound$ = (): number => this.value$; }
      const dials: (Dial | undefined)[] = [new Dial(), new Dial()]; const spare = new Dial();
      const call = (act: () => number): number => act();`,
      `const dial = dials[given & 1]; dial!.value$ = given; ${d.any(
        'note((dial?.read$)!());',
        'note((dial!.read$)());',
        'note((dial!.read$ as () => number)());',
        'note(call(dial!.read$));',
        'const { read$ } = dial!; note(read$());',
        'note((given > 2 ? dial!.read$ : spare.read$)());',
        'spare.bound$ = dial!.bound$; note(spare.bound$());',
        'spare.bound$ = dial!.read$; note(spare.bound$());',
      )}`,
    ],
    'more arguments than the type has': (d) => [
      `const full = (n: number, ${d.any('by = 100', 'by?: number')}): number => note(n + (by ?? 50));
      const short: (n: number) => number = full; const items = [${d.smalls(3)}];`,
      d.any('items.forEach(short);', 'note(short(given));', 'note(items.reduce(short, 0));', 'items.forEach(full);'),
    ],
  },
};
