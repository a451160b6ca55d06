// Runs our tests under Mocha, which Stryker can keep loaded from one mutant to the next. Vitest would load the core for each.
import { format } from 'node:util';
import { expect } from 'expect';

expect.extend({
  toBeOneOf: (value, all) => ({ pass: all.includes(value), message: () => `${value} is not one of ${all}` }),
});

const withEach = (define) =>
  Object.assign(define, {
    each: (rows) => (name, body) =>
      rows.forEach((row, i) => {
        const values = Array.isArray(row) ? row : [row];
        define(`${format(name, ...values.slice(0, name.split('%').length - 1))} (${i})`, () => body(...values));
      }),
  });

/** Mocha would run a file's hooks before every other file's tests too. A hook may return one to run afterwards. */
let hooks = [];

export const beforeEach = (hook) => void (hooks = [...hooks, hook]);

export const describe = withEach((name, body) => {
  const outer = hooks;
  globalThis.describe(name, body);
  hooks = outer;
});

export const test = withEach((name, body, own = hooks) =>
  globalThis.it(name, async () => {
    const results = [];
    for (const hook of own) results.push(await hook());
    await body();
    for (const after of results) await after?.();
  }),
);

export { expect };
