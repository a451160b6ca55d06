// What the hand-written searches share. They visit the same nodes as the CPU's, and must choose the same actions.
// They keep every advantage: recursion, one game and one set of options each, and no index checks.
#include <stdbool.h>
#include <stdint.h>

#define INFINITE 60000

typedef struct {
  int32_t action, work;
} Choice;

Choice vacuum_by_hand(const int32_t *record, int length, int seed);
Choice storm_by_hand(const int32_t *record, int length, int seed);
void shuffle(int32_t *actions, int count, int seed);

#ifdef __POPCNT__
#define count32 __builtin_popcount
#define count64 __builtin_popcountll
#else
// The Wii's processor cannot count bits, and a table is the fastest way round that.
extern uint8_t bit_counts[1 << 13];
static inline int count32(uint32_t bits) { return bit_counts[bits & 8191] + bit_counts[bits >> 13]; }
static inline int count64(uint64_t bits) {
  uint32_t low = bits, high = bits >> 32;
  return count32(low & 0x3ffffff) + bit_counts[low >> 26 | (high & 127) << 6] + count32(high >> 7);
}
#endif
