// Usage: play GAMES LONGEST CHOICE…  Has masters play as under-node.ts does, and prints each decision and its frames.
#include <stdio.h>
#include <stdlib.h>

#include "core.h"

enum { CHANCE = -2, NOBODY = -1, MASTER = 4, USUAL_WORK = -1 };

void core_fault(int line) {
  fprintf(stderr, "fault at line %d\n", line);
  exit(1);
}

int main(int count, char **words) {
  for (int i = 3; i < count; i++) core_choices().data[i - 3] = atoi(words[i]);
  for (int seed = 0; seed < atoi(words[1]); seed++) {
    core_start();
    for (int made = 0, longest = atoi(words[2]); made < longest && core_toAct() != NOBODY; made++) {
      const int action = core_toAct() == CHANCE ? core_roll(seed, made) : core_decide(MASTER, seed, made, USUAL_WORK);
      if (core_toAct() != CHANCE) printf("%d %d\n", action, core_slices());
      core_apply(action);
    }
  }
}
