// Usage: race GAME SIDE TRIALS  Decides that many positions, with the generated C (side 0) or by hand (1).
// Prints the seconds taken, the nodes visited, and a hash of the choices.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "by-hand.h"
#include "core.h"

uint8_t bit_counts[1 << 13];

void core_fault(int line) { exit(line); }

static uint32_t scramble(uint32_t bits) {
  bits = (bits ^ bits >> 15) * 0x2c1b3c6d;
  bits = (bits ^ bits >> 13) * 0x297a2d39;
  return (bits ^ bits >> 16) & 0x3fffffff;
}

void shuffle(int32_t *actions, int count, int seed) {
  uint32_t counter = scramble(scramble(~seed ^ 0x1234567));
  for (int i = count - 1; i > 0; i--) {
    counter = (counter + 0x1e3779b9) & 0x3fffffff;
    int32_t other = scramble(counter) % (i + 1), action = actions[i];
    actions[i] = actions[other];
    actions[other] = action;
  }
}

int main(int count, char **words) {
  if (count != 4) return 2;
  int game = atoi(words[1]), by_hand = atoi(words[2]), trials = atoi(words[3]);
  for (int bits = 1; bits < 1 << 13; bits++) bit_counts[bits] = bit_counts[bits >> 1] + (bits & 1);
  long nodes = 0;
  uint32_t choices = 0;
  clock_t start = clock();
  for (int i = 0; i < trials; i++) {
    int trial = i % core_trials();
    Choice choice;
    Int32Array record = core_record(game, trial);
    if (by_hand) choice = (game ? storm_by_hand : vacuum_by_hand)(record.data, record.length, trial);
    else choice.action = core_decide(game, trial), choice.work = core_work(game);
    nodes += choice.work;
    choices = scramble(choices ^ choice.action);
  }
  printf("%f %ld %u\n", (double)(clock() - start) / CLOCKS_PER_SEC, nodes, choices);
}
