// Horror Vacui's hard search, by hand. Nothing is ever pruned under a draw, so below the root it needs no list of actions.
#include "by-hand.h"

#define DEPTH 8
#define WORK 200000
#define COLUMN 0x108421u
enum { NORMAL, HOT, COLD };

typedef struct {
  uint32_t empty, normal, hot, cold, mine;
} Board;

static int work;
static bool truncated;

static inline uint32_t around(uint32_t cells) {
  return (cells & ~(COLUMN << 4)) << 1 | (cells & ~COLUMN) >> 1 | cells << 5 | cells >> 5;
}

static inline Board react(Board b, uint32_t cells, int card) {
  if (card == NORMAL) return b;
  uint32_t same = card == HOT ? b.hot : b.cold, other = card == HOT ? b.cold : b.hot, normal = b.normal;
  b.empty |= same & cells;
  b.normal = (normal & ~cells) | (other & cells);
  same = (same & ~cells) | (normal & cells);
  other &= ~cells;
  b.hot = card == HOT ? same : other;
  b.cold = card == HOT ? other : same;
  return b;
}

static inline Board place(Board b, uint32_t bit, int card, bool mine) {
  uint32_t near = around(bit) & (b.normal | b.hot | b.cold);
  b.normal |= bit;
  b = react(b, near ? near : bit, card);
  b.empty &= ~bit;
  b.mine = mine ? b.mine | bit : b.mine & ~bit;
  return b;
}

static inline int lead(uint32_t cards, uint32_t mine) { return 2 * count32(cards & mine) - count32(cards); }

static inline int evaluate(Board b) {
  uint32_t extreme = b.hot | b.cold;
  if (!b.empty) {
    int merit = lead(b.normal, b.mine) * 33 + lead(extreme, b.mine);
    return merit > 0 ? 1000 : merit < 0 ? -1000 : 0;
  }
  uint32_t open = around(b.empty);
  int ahead = lead(b.normal, b.mine) * 100 - lead(b.normal & open, b.mine) * 34 + lead(extreme, b.mine) * 26 +
              lead(extreme & open, b.mine) * 4;
  return ahead * 1000 / (__builtin_abs(ahead) + 60 + 25 * count32(b.empty));
}

static int draw(const Board *b, bool mine, int depth);

static inline int after(Board b, bool mine, int depth) {
  if (!depth || !b.empty) return evaluate(b);
  Board kept = b;
  return draw(&kept, mine, depth);
}

static inline __attribute__((always_inline)) int play(Board b, int card, bool mine, int depth) {
  int best = mine ? -INFINITE : INFINITE;
  uint32_t targets = card == HOT ? b.cold : card == COLD ? b.hot : 0;
  work += count32(b.empty | targets);
  for (uint32_t left = b.empty; left; left &= left - 1) {
    int value = after(place(b, left & -left, card, mine), !mine, depth - 1);
    if (mine ? value > best : value < best) best = value;
  }
  for (uint32_t left = targets; left; left &= left - 1) {
    int value = after(react(b, left & -left, card), !mine, depth - 1);
    if (mine ? value > best : value < best) best = value;
  }
  return best;
}

static inline __attribute__((always_inline)) int average(Board b, bool mine, int depth) {
  int cards = play(b, NORMAL, mine, depth) + play(b, HOT, mine, depth) + play(b, COLD, mine, depth);
  return (cards * 10 + after(react(b, ~0u, COLD), !mine, depth - 1) + after(react(b, ~0u, HOT), !mine, depth - 1)) / 32;
}

static __attribute__((flatten, noinline)) int draw(const Board *b, bool mine, int depth) {
  if (work > WORK) return 0;
  work += 5;
  if (depth > 1) return average(*b, mine, depth);
  truncated = true;
  return mine ? average(*b, true, 1) : average(*b, false, 1);
}

static Board apply(Board b, int32_t action, int card, bool mine) {
  return (action & 63) == 1 ? place(b, 1u << (action >> 6), card, mine) : react(b, 1u << (action >> 6), card);
}

Choice vacuum_by_hand(const int32_t *record, int length, int seed) {
  Board b = {.empty = 0x7bdef};
  int card = 0, count = 0;
  bool first = true;
  for (int i = 0; i < length; i++) {
    int drawn = record[i] >> 6;
    if (record[i] & 63) b = apply(b, record[i], card, first);
    else if (drawn > COLD) b = react(b, ~0u, drawn == 3 ? COLD : HOT);
    else card = drawn;
    if ((record[i] & 63) || drawn > COLD) first = !first;
  }
  if (!first) b.mine = ~b.mine;

  int32_t actions[32];
  for (uint32_t left = b.empty; left; left &= left - 1) actions[count++] = 1 | __builtin_ctz(left) << 6;
  for (uint32_t left = card == HOT ? b.cold : card == COLD ? b.hot : 0; left; left &= left - 1)
    actions[count++] = 2 | __builtin_ctz(left) << 6;
  shuffle(actions, count, seed);
  work = 0;
  truncated = true;
  for (int depth = 1; depth <= DEPTH && truncated && count > 1; depth++) {
    int best = 0, most = -INFINITE;
    truncated = false;
    for (int i = 0; i < count; i++) {
      work++;
      Board next = apply(b, actions[i], card, true);
      if (depth == 1 && next.empty) truncated = true;
      int value = after(next, false, depth - 1);
      if (work > WORK) return (Choice){actions[best], WORK};
      if (value > most) most = value, best = i;
    }
    int32_t action = actions[best];
    actions[best] = actions[0];
    actions[0] = action;
  }
  return (Choice){actions[0], work};
}
