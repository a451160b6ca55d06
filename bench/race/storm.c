// Storm Clouds' hard search, by hand, for two players on the small board. A set of hexes is one 64-bit number, in rows of 8.
#include "by-hand.h"

#define DEPTH 6
#define WORK 20000
#define BOARD 0x787c7e7f3f1f0full
#define WIN 5000

typedef struct {
  // Those of the seat to act, and of the other.
  uint64_t own, other;
  int8_t own_pool, other_pool, own_count, other_count, quiet;
} Sky;

// `from` is 64 for a placement.
#define MOVE(from, to) ((from) << 6 | (to))

static const int STEPS[6] = {1, 9, 8, -1, -9, -8};
static int work;
static bool truncated;
static int32_t killers[DEPTH + 1];
static uint64_t near[64];

static inline uint64_t spread(uint64_t set) {
  set |= set << 1;
  set |= set << 8;
  return set | set >> 9;
}

static inline int lowest(uint64_t set) {
  if (sizeof(long) == 8) return __builtin_ctzll(set);
  return (uint32_t)set ? __builtin_ctz(set) : 32 + __builtin_ctz(set >> 32);
}

static __attribute__((constructor)) void measure_board(void) {
  for (int hex = 0; hex < 64; hex++) near[hex] = BOARD & spread(1ull << hex) & ~(1ull << hex);
}

// Of `stones`, those in groups that touch no empty hex, if any of `suspects` is.
static inline uint64_t surrounded(uint64_t stones, uint64_t suspects, uint64_t empty) {
  uint64_t alive = spread(empty) & stones;
  while (suspects & ~alive) {
    uint64_t more = spread(alive) & stones;
    if (more == alive) return stones & ~alive;
    alive = more;
  }
  return 0;
}

static inline Sky apply(Sky s, int32_t move) {
  int from = move >> 6, to = move & 63;
  Sky next = {s.other, s.own | 1ull << to, s.other_pool, s.own_pool, s.other_count, s.own_count, s.quiet + 1};
  if (from == 64) next.other_pool--, next.other_count++, next.quiet = 0;
  else next.other ^= 1ull << from;
  uint64_t suspects = near[to] & next.own;
  uint64_t taken = suspects ? surrounded(next.own, suspects, BOARD & ~(next.own | next.other)) : 0;
  if (taken) next.own ^= taken, next.own_count -= count64(taken), next.quiet = 0;
  return next;
}

static inline int list(Sky s, int32_t *moves) {
  uint64_t empty = BOARD & ~(s.own | s.other);
  int count = 0;
  for (uint64_t left = s.own_pool ? spread(s.own) & empty : 0; left; left &= left - 1) {
    int to = lowest(left);
    uint64_t bit = left & -left;
    if (near[to] & empty || !surrounded(s.own | bit, bit, empty ^ bit) ||
        surrounded(s.other, near[to] & s.other, empty ^ bit))
      moves[count++] = MOVE(64, to);
  }
  for (uint64_t left = s.own; left; left &= left - 1) {
    int from = lowest(left);
    // The stone is bit 0 of what lies ahead, and bit 31 of what lies behind.
    uint32_t skies[2] = {empty >> from, empty << (63 - from) >> 32};
    uint32_t owns[2] = {s.own >> from, s.own << (63 - from) >> 32};
#pragma GCC unroll 6
    for (int way = 0; way < 6; way++) {
      int side = way / 3, next = side * 31 + STEPS[way];
      if (skies[side] >> next & 1) moves[count++] = MOVE(from, from + STEPS[way]);
      else if (owns[side] >> next & 1 && skies[side] >> (next + STEPS[way]) & 1)
        moves[count++] = MOVE(from, from + 2 * STEPS[way]);
    }
  }
  return count;
}

static inline void put_first(int32_t *moves, int count, int32_t move) {
  for (int i = 1; i < count; i++) {
    if (moves[i] != move) continue;
    moves[i] = moves[0];
    moves[0] = move;
    return;
  }
}

static int search(const Sky *s, int32_t *moves, int count, int height, int depth, int alpha, int beta);

// For the seat to act.
static inline int value_of(Sky s, int height, int depth, int alpha, int beta) {
  uint64_t empty = BOARD & ~(s.own | s.other), own = spread(s.own) & empty;
  if (s.quiet < 40 && !own) return -WIN;
  if (s.quiet < 40 && depth) {
    int32_t moves[96];
    Sky kept = s;
    return search(&kept, moves, list(s, moves), height, depth, alpha, beta);
  }
  int clear = count64(own) - count64(spread(s.other) & empty), stones = s.own_count - s.other_count;
  if (s.quiet == 40) return stones * 81 + clear > 0 ? WIN : stones * 81 + clear < 0 ? -WIN : 0;
  truncated = true;
  return stones * 100 + (s.own_pool - s.other_pool) * 88 + clear * 8;
}

static __attribute__((flatten, noinline)) int search(const Sky *sky, int32_t *moves, int count, int height, int depth,
                                                     int alpha, int beta) {
  Sky s = *sky;
  int best = -INFINITE;
  put_first(moves, count, killers[height]);
  for (int i = 0; i < count && ++work <= WORK; i++) {
    int value = -value_of(apply(s, moves[i]), height + 1, depth - 1, -beta, -alpha);
    if (value <= best || work > WORK) continue;
    best = value;
    killers[height] = moves[i];
    if (value > alpha) alpha = value;
    if (alpha >= beta) break;
  }
  return best;
}

static int bit_of(int hex) { return hex / 9 * 8 + hex % 9 + (hex / 9 > 3 ? hex / 9 - 3 : 0); }
static int hex_of(int bit) { return bit / 8 * 9 + bit % 8 - (bit / 8 > 3 ? bit / 8 - 3 : 0); }

Choice storm_by_hand(const int32_t *record, int length, int seed) {
  Sky s = {0xf, 0x78ull << 48, 6, 6, 4, 4, 0};
  for (int i = 0; i < length; i++) {
    int first = bit_of(record[i] >> 6 & 255);
    s = apply(s, record[i] & 63 ? MOVE(first, bit_of(record[i] >> 14)) : MOVE(64, first));
  }
  int32_t moves[96];
  int count = list(s, moves);
  shuffle(moves, count, seed);
  for (int height = 0; height <= DEPTH; height++) killers[height] = height ? -1 : moves[0];
  work = 0;
  truncated = true;
  for (int depth = 1; depth <= DEPTH && truncated && work <= WORK && count > 1; depth++) {
    truncated = false;
    search(&s, moves, count, 0, depth, -INFINITE, INFINITE);
  }
  int from = killers[0] >> 6, to = hex_of(killers[0] & 63);
  return (Choice){from == 64 ? to << 6 : 1 | hex_of(from) << 6 | to << 14, work > WORK ? WORK : work};
}
