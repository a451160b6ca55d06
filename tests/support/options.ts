/** Every combination of a game's options. */
export function everySetOfOptions(referee): { name: string; choices: Int32Array }[] {
  return referee.options
    .reduce((sets, { choices }) => sets.flatMap((set) => choices.map((_, i) => [...set, i])), [[]])
    .map((set) => ({
      name: set.map((choice, i) => `${referee.options[i].key}=${referee.options[i].choices[choice].value}`).join(' '),
      choices: Int32Array.from({ length: 4 }, (_, i) => set[i] ?? 0),
    }));
}
