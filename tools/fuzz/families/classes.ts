// Inheritance and statics: which class's member an object has.
import type { Dice } from '../dice.ts';
import type { Family, Scene } from '../scene.ts';

/** Three classes that override one another at random, and a list that mixes them. */
function hierarchy(d: Dice): string {
  const overrides = (): string =>
    [
      d.perhaps(`override size$ = ${d.small()};`),
      d.perhaps(
        `override act$(n: number): number { return ${d.any('super.act$(n + 1)', 'this.size$', 'n')} + ${d.small()}; }`,
      ),
      d.perhaps(`override get level$(): number { return this.size$ + ${d.small()}; }
        override set level$(n: number) { this.size$ = n & 63; }`),
    ].join('\n');
  return `class Base {
      size$ = ${d.small()}; #secret = ${d.small()};
      get level$(): number { return this.#secret; }
      set level$(n: number) { this.#secret = n % 50; }
      act$(n: number): number { return n + this.level$; }
      peek$(other: Base): number { return other.#secret++; }
    }
    class Left extends Base { extra$ = ${d.small()}; own$(): number { return this.extra$++; } ${overrides()} }
    class Right extends ${d.any('Base', 'Left')} { other$ = ${d.small()}; ${overrides()} }
    const left = new Left(); const all: Base[] = [left, new Right(), new Base()];`;
}

const withItem = (d: Dice, body: string): Scene => [hierarchy(d), `const item = all[given % 3];\n${body}`];

export const classes: Family = {
  valid: {
    overriding: (d) =>
      withItem(
        d,
        d.steps(
          'note(item.act$(given));',
          `item.level$ ${d.any('=', '+=', '^=', '||=')} ${d.small()};`,
          'note(item.level$++);',
          'note(item.size$ + left.own$());',
          'note(left.peek$(item));',
          'for (const each of all) note(each.level$);',
        ),
      ),
    statics: (d) => [
      `class Shop {
        static stock$ = ${d.small()}; static #sold = 0; static readonly prices$ = [${d.smalls(3)}];
        static sell$(n: number): number { Shop.#sold += n; return ${d.any('Shop.stock$--', 'Shop.#sold')}; }
        price$ = Shop.stock$++;
        worth$(): number { return this.price$ + Shop.stock$; }
      } const shop = new Shop();`,
      d.steps(
        'note(Shop.sell$(given));',
        'Shop.stock$ += 2;',
        'note(shop.worth$());',
        'note(Shop.prices$[given % 3]++);',
      ),
    ],
    abstract: (d) => [
      `abstract class Shape { constructor(protected side$: number) {} abstract area$(): number;
        grow$(): number { this.side$++; return this.area$(); } }
      class Square extends Shape { area$(): number { return this.side$ * this.side$; } }
      class Strip extends Shape { constructor(private long$: number) { super(${d.small()}); }
        area$(): number { return this.side$ * this.long$; } ${d.perhaps('override grow$(): number { this.long$++; return super.grow$(); }')} }
      const shapes: Shape[] = [new Square(${d.small()}), new Strip(${d.small()})];`,
      d.steps('note(shapes[given & 1].grow$());', 'shapes.forEach((shape) => note(shape.area$()));'),
    ],
  },
  risky: {
    'field through a cast': (d) => {
      const field = d.any('(item as Left).extra$', '(item as Right).other$');
      return withItem(
        d,
        d.any(
          `note(${field} ?? -1);`,
          `if (${field} !== undefined) note(1);`,
          `note(${field});`,
          `${field} = 3; note(${field});`,
        ),
      );
    },
    'method through a cast': (d) => withItem(d, `note((item as Left).own$${d.any('()', '?.() ?? -1')});`),
    'test of a class': (d) =>
      withItem(d, `if (${d.any('item instanceof Left', "'extra$' in item", 'item.constructor === Left')}) note(1);`),
    'inherited static': (d) => [
      `class Base { static speed$ = ${d.small()}; static #own = 2;
        static hurry$(): number { return ${d.any('++this.speed$', '++Base.speed$', 'this.speed$', 'this.#own')}; } }
      class Derived extends Base { ${d.any('', '', 'static override speed$ = 70;')} }`,
      `${d.any('Base.speed$ += 3;', 'Derived.speed$ += 3;', 'note(Derived.hurry$());')} note(Derived.speed$); Base.speed$++; note(Base.speed$);`,
    ],
    'private name used twice': (d) => [
      `class Base { #held = ${d.small()}; below$(): number { return this.#held++; } }
      class Derived extends Base { #held = ${d.small()}; above$(): number { return this.#held++; } }
      const derived = new Derived(); const all: Base[] = [derived, ${d.perhaps('new Base()')}];`,
      'note(derived.above$()); for (const item of all) note(item.below$());',
    ],
    'half an accessor': (d) => [
      `class Base { held$ = ${d.small()}; get level$(): number { return this.held$; } set level$(n: number) { this.held$ = n; } }
      class Derived extends Base { ${d.any(
        'override get level$(): number { return 77; }',
        'override set level$(n: number) { this.held$ = n + 1; }',
        'override get level$(): number { return super.level$ + 1; } override set level$(n: number) { super.level$ = n * 2; }',
      )} } const all: Base[] = [new Base(), new Derived()];`,
      'const item = all[given & 1]; item.level$ = given; note(item.level$ ?? -1); note(item.held$);',
    ],
    'field declared again': (d) => [
      `class Base { size$${d.any('?: number', ': number | undefined')} = ${d.small()}; }
      class Derived extends Base { ${d.any('declare size$: number;', 'override size$ = undefined;', 'override size$ = 5;')} }
      const derived = new Derived(); const all: Base[] = [new Base(), derived];`,
      `if (given > 2) all[1].size$ = ${d.any('undefined', 'given')}; note(all[given & 1].size$ ?? -1); note(derived.size$ ?? -2);`,
    ],
    'unusual object': (d) => [
      `const plain = { size$: ${d.small()} };
      const odd: { size$: number } = ${d.any(
        'new Proxy(plain, { get: (target) => target.size$ * 2 })',
        'new Proxy(plain, { set: () => true })',
        'Object.create(plain)',
        `Object.${d.any('freeze', 'seal')}({ size$: 4 })`,
        "Object.defineProperty({ size$: 1 }, 'size$', { writable: false })",
        "Object.defineProperty({ size$: 1 }, 'size$', { get: () => plain.size$ + 1 })",
        '{ get size$() { return plain.size$; } }',
      )};`,
      `plain.size$++; note(odd.size$); ${d.any('', 'odd.size$ = given;', 'odd.size$++;')} note(odd.size$ + plain.size$);`,
    ],
    'method that is replaced': (d) =>
      withItem(
        d,
        `if (given === 2) ${d.any('left.act$', 'Base.prototype.act$', 'all[1].act$')} = (n: number): number => n - 9; note(item.act$(1));`,
      ),
  },
};
