/** Every combination of a game's options. */
export function everySetOfOptions(rules) {
  return rules.options
    .reduce((sets, { choices }) => sets.flatMap((set) => choices.map((_, i) => [...set, i])), [[]])
    .map((set) => ({
      name: set.map((choice, i) => `${rules.options[i].key}=${rules.options[i].choices[choice].value}`).join(' '),
      choices: Int32Array.from({ length: 4 }, (_, i) => set[i] ?? 0),
    }));
}
