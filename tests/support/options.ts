/** Sets of a game's options, among which any two choices come together. The first has the defaults. */
export function setsOfOptions(referee): { name: string; choices: Int32Array }[] {
  const all = referee.options.reduce(
    (sets, { choices }) => sets.flatMap((set) => choices.map((_, i) => [...set, i])),
    [[]],
  );
  const pairsOf = (set) => set.flatMap((one, i) => set.slice(i).map((other, j) => `${i}=${one} ${i + j}=${other}`));
  const unmet = new Set(all.flatMap(pairsOf));
  const news = (set) => pairsOf(set).filter((pair) => unmet.has(pair)).length;
  const chosen = [];
  while (unmet.size > 0) {
    chosen.push(all.reduce((best, set) => (news(set) > news(best) ? set : best)));
    for (const pair of pairsOf(chosen.at(-1))) unmet.delete(pair);
  }
  return chosen.map((set) => ({
    name: set.map((choice, i) => `${referee.options[i].key}=${referee.options[i].choices[choice].value}`).join(' '),
    choices: Int32Array.from({ length: 4 }, (_, i) => set[i] ?? 0),
  }));
}
