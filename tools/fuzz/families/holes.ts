// Undefined and holes: every way to come by a missing number, crossed with every way to use one.
import type { Dice } from '../dice.ts';
import type { Family, Scene } from '../scene.ts';

/** Uses that allow for undefined. */
const tested = (d: Dice, value: string): string =>
  d.any(
    `note(${value} ?? ${d.small()});`,
    `note(${value} || ${d.small()});`,
    `note(${value} ${d.any('===', '!==')} undefined ? 1 : 2);`,
    `note(${value} ? 3 : 4);`,
    `{ const found = ${value}; note(found === undefined ? 99 : found); }`,
    `{ let found: number | undefined = ${value}; found ??= 8; note(found); }`,
    `note(orDefault(${value}));`,
  );

/** Uses in which undefined gives something other than a fault under Node. */
const untested = (d: Dice, value: string): string =>
  d.any(
    `note(${value}! | 0);`,
    `note(${value}! ${d.any('<', '>=', '===')} ${d.any(0, 1)} ? 1 : 2);`,
    `note((${value}! + 1) | 0);`,
    `note(Math.max(${value}!, 3) | 0);`,
    `switch (${value}) { case 0: note(1); break; default: note(2); }`,
  );

const scene = (top: string, body: string): Scene => [`function orDefault(n = 17): number { return n; }\n${top}`, body];

const used = (d: Dice, top: string, value: string, after = ''): Scene =>
  scene(top, `${d.any(tested, tested, untested)(d, value)} ${after}`);

export const holes: Family = {
  valid: {
    'optional fields': (d) =>
      scene(
        `interface Link { size$?: number; next$?: Link | null; act$?: (n: number) => number }
        const last: Link = { ${d.perhaps(`size$: ${d.below(2)}`)} };
        const links: Link[] = [last, { size$: 0, next$: last, act$: note }, { size$: ${d.small()}, next$: null }];
        const at = (n: number): Link => links[n % 3];`,
        d.steps(
          tested(d, 'at(given).size$'),
          tested(d, 'at(given).next$?.size$'),
          tested(d, 'at(given + 1).act$?.(note(given))'),
          `at(given).size$ ${d.any('??=', '||=', '&&=', '=')} ${d.any('undefined', 'given', '0')};`,
          '{ const { size$ = 6 } = at(given); note(size$); }',
        ),
      ),
    'optional parameters': (d) =>
      scene(
        `const maybe = (n: number): number | undefined => { if (n % 3 > 0) return n - 1; ${d.perhaps('return;')} };
        function use(a?: number, b = a ?? ${d.small()}): void { ${tested(d, 'a')} note(b); }`,
        d.steps('use();', 'use(maybe(given));', 'use(undefined, maybe(given));', tested(d, 'maybe(given)')),
      ),
    'elements out of range': (d) =>
      scene(
        `const items = ${d.any('Array', 'Int8Array', 'Uint16Array')}.of(0, ${d.smalls(2)}); const rows = [items, items];`,
        d.steps(
          `note(items[given - 1] ?? ${d.small()});`,
          'note(rows[given - 2]?.[given] ?? -1);',
          tested(d, 'items.find((item) => item > given * 8)'),
          'for (let i = 0; i < 2; i++) { let seen: number | undefined; if (i === given) seen = 1; note(seen ?? 5); }',
        ),
      ),
  },
  risky: {
    'unset variable': (d) =>
      used(
        d,
        `let limit${d.perhaps('!')}: number; function set(): void { limit = 4; }`,
        'limit',
        'if (given > 2) set();',
      ),
    'unset local': (d) =>
      scene('', `for (let i = 0; i < 3; i++) { let own!: number; if (i === given) own = 5; ${tested(d, 'own')} }`),
    'unset field': (d) =>
      used(
        d,
        d.any('class Box { size$!: number; } const box = new Box();', 'const box = {} as { size$: number };'),
        'box.size$',
        'box.size$ = given;',
      ),
    'element out of range': (d) =>
      used(
        d,
        `const items = ${d.any('Array', 'Uint8Array', 'Int32Array')}.of(${d.smalls(3)}); const at = (i: number): number => items[i];`,
        d.any(
          'items[given]',
          'items[2 - given]',
          'at(given)',
          "'abc'.charCodeAt(given)",
          '(given > 0 ? items[given] : +given)',
        ),
      ),
    'store out of range': (d) =>
      scene(
        `const items = ${d.any('Array', 'Uint8Array')}.of(${d.smalls(3)});`,
        `items[given]${d.any(' = 1', '++', ' ??= 4', ' ||= 4')}; note(items.length); note(items[given] ?? -1);`,
      ),
    'holes in an array': (d) =>
      scene(
        `const seats: (number | undefined)[] = ${d.any('new Array(6)', '[1, , 3, , , 6]', '[1, 2]; seats[5] = 3', '[1, 2, 3, 4, 5, 6]; delete seats[1]')};`,
        `${d.perhaps('seats[given] = given;')} ${d.any(
          'seats.forEach((_, i) => note(i));',
          'note(seats.indexOf(undefined));',
          'note(+seats.includes(undefined));',
          'note(+seats.every((seat) => seat !== undefined));',
          'note(seats.reduce<number>((count) => count + 1, 0));',
          'for (const seat of seats) note(seat ?? -1);',
        )}`,
      ),
    'result of a void function': (d) =>
      scene(
        `const acts: ((n: number) => void)[] = [(n) => note(n), (n) => { note(-n); }]; const items = [${d.smalls(3)}];`,
        d.any(
          `items.${d.any('some', 'every', 'find', 'findIndex')}(acts[given & 1]);`,
          'note(acts[given & 1](3) === undefined ? 1 : 2);',
          'note(+Boolean(acts[given & 1](3)));',
        ),
      ),
    'void as a value': (d) =>
      scene(
        'function roll(): void { note(1); } function pass<T>(value: T): T { return value; }',
        d.any(
          'const [first] = [given, roll()]; note(first);',
          'const nothing = roll(); note(nothing === undefined ? 1 : 2);',
          'pass(roll());',
          'note(orDefault(void roll()));',
          'note((roll(), given));',
        ),
      ),
    'null beside undefined': (d) =>
      scene(
        `const items: (${d.any('number', 'string', 'boolean', '{ size$: number }', 'number[]', '(() => number)')} | null | undefined)[] = [null, undefined];`,
        `const item = items[given & 1]; ${d.any(
          `note(+(item === ${d.any('null', 'undefined', 'items[0]')}));`,
          `note(items.indexOf(${d.any('null', 'undefined')}));`,
          'const [first = null] = items; note(+(first === item));',
          'switch (item) { case null: note(1); break; case undefined: note(2); }',
        )}`,
      ),
    'stale narrowing': (d) =>
      scene(
        'const box: { size$?: number } = {}; function clear(n: number): void { if (n > 1) box.size$ = undefined; }',
        `box.size$ = given + 1; clear(given); ${d.any(tested, untested)(d, 'box.size$')}`,
      ),
  },
};
