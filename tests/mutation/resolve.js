// Gives each test file a vitest.js of its own, in the place of Vitest.
export const resolve = (name, context, next) =>
  next(name === 'vitest' ? new URL(`vitest.js?${context.parentURL}`, import.meta.url).href : name, context);
