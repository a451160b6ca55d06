// Runs our tests under Mocha, which Stryker can keep loaded from one mutant to the next. Vitest would load the core for each.
import { format } from 'node:util';
import { expect } from 'expect';

expect.extend({
  toBeOneOf: (value, all) => ({ pass: all.includes(value), message: () => `${value} is not one of ${all}` }),
});

const withEach = (define) =>
  Object.assign((name, body) => define()(name, body), {
    each: (rows) => (name, body) =>
      rows.forEach((row, i) => {
        const values = Array.isArray(row) ? row : [row];
        define()(`${format(name, ...values.slice(0, name.split('%').length - 1))} (${i})`, () => body(...values));
      }),
  });

export const describe = withEach(() => globalThis.describe);
export const test = withEach(() => globalThis.it);
export const beforeEach = (hook) => globalThis.beforeEach(() => hook());
export { expect };
