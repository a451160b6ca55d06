// Usage: serve QUESTIONS ANSWERS  Decides moves for the benchmarks, through two named pipes of 32-bit numbers.
// A question is: level, seed, work, whether a new game starts, the number of new actions, the choices, and those actions.
// An answer is the action, and the frames that it would have taken.
#include <stdio.h>
#include <stdlib.h>

#include "core.h"

void core_fault(int line) {
  fprintf(stderr, "fault at line %d of core.c\n", line);
  exit(1);
}

int main(int count, char **words) {
  FILE *questions = count == 3 ? fopen(words[1], "rb") : NULL, *answers = questions ? fopen(words[2], "wb") : NULL;
  if (!answers) return 2;
  Int32Array choices = core_choices();
  struct { int32_t level, seed, work, is_new, actions; } question;
  for (int32_t action, stream = 0; fread(&question, sizeof question, 1, questions) == 1;) {
    if (fread(choices.data, sizeof action, choices.length, questions) != (size_t)choices.length) return 2;
    if (question.is_new) core_start(), stream = 0;
    for (; question.actions-- > 0 && fread(&action, sizeof action, 1, questions) == 1; stream++) core_apply(action);
    action = core_decide(question.level, question.seed, stream, question.work);
    fwrite((int32_t[]){action, core_slices()}, sizeof action, 2, answers);
    fflush(answers);
  }
}
