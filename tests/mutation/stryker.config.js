// One folder of the shell at a time, named by PART: code that is ready to be mutated runs several times slower.
const part = process.env.PART;
const QUICK = ['tests/household/*.test.ts', 'tests/occasions/*.test.ts'];
const SAVES = ['card', 'household', 'format', 'released', 'storage', 'reloading'].map(
  (name) => `tests/saves/${name}.test.ts`,
);
const SLOW = ['cut at any byte', 'any flipped byte', 'whatever fails', 'very long match', 'growing too long'];

export default {
  testRunner: 'mocha',
  plugins: ['./tests/mutation/node_modules/@stryker-mutator/mocha-runner/dist/src/index.js'],
  testRunnerNodeArgs: ['--import', './build/register.js', '--import', './tests/mutation/register.js'],
  mochaOptions: {
    spec: { household: QUICK, occasions: [QUICK[1]], archive: [QUICK[1], ...SAVES], saves: SAVES }[part],
    grep: `^(?!.*(${SLOW.join('|')}))`,
  },
  mutate: [`src/core/shell/${part}/*.ts`],
  // A mutant of the top level needs the whole core loaded again. Only an occasion has much there.
  ignoreStatic: part !== 'occasions',
  ignorePatterns: ['/dist', '/docs', '/bench'],
  disableTypeChecks: false,
  timeoutMS: 3000,
  timeoutFactor: 2,
  tempDirName: `dist/mutation/${part}`,
  reporters: ['progress-append-only', 'clear-text', 'json'],
  clearTextReporter: { reportTests: false, reportMutants: false },
  jsonReporter: { fileName: `dist/mutation/${part}.json` },
};
