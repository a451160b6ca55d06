// The totals of several dice. A record has only the total, since nothing else about a roll matters.

const MOST_DICE = 5;
export const MOST_COINS = 24;

/** For each number of dice, the ways in which each total can be rolled. */
export const WAYS: Int16Array[] = [Int16Array.of(1)];
while (WAYS.length <= MOST_DICE) {
  const fewer = WAYS[WAYS.length - 1];
  WAYS.push(
    Int16Array.from({ length: fewer.length + 6 }, (_, total) =>
      fewer.reduce((sum, ways, rest) => (total - rest >= 1 && total - rest <= 6 ? sum + ways : sum), 0),
    ),
  );
}

/** For each number of dice that succeed half the time, the ways in which each number of them can. */
export const COIN_WAYS: Int32Array[] = [Int32Array.of(1)];
while (COIN_WAYS.length <= MOST_COINS) {
  const fewer = COIN_WAYS[COIN_WAYS.length - 1];
  COIN_WAYS.push(
    Int32Array.from({ length: fewer.length + 1 }, (_, heads) => (fewer[heads] ?? 0) + (fewer[heads - 1] ?? 0)),
  );
}
