// Gives the tests vitest.js in the place of Vitest.
export const resolve = (name, context, next) =>
  next(name === 'vitest' ? new URL('vitest.js', import.meta.url).href : name, context);
