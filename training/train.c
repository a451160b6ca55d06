// Usage: train SEED GAMES TEACHER TAUGHT STRAYING MEMORY REVIEWS GAIN WORK RATE COMPANY TABLE…  See training/courses.ts for each.
// Learns by temporal differences from self-play, and prints the networks, with an empty line after each.
#include <stdio.h>

#include "learner.h"

enum { CHANCE = -2, NOBODY = -1, MASTER = 4, BATCH = 64, RECENT_GAMES = 400, LONGEST = 8192, KEPT = 1 << 18, SIGHTS = 1 << 25 };
static const float DECAY = 0.01f;

typedef struct {
  Account accounts[MOST_SEATS];
  /* What the networks should have said: a score for each seat, or a chance. */
  float targets[MOST_SEATS];
  uint8_t seats, network, stage;
  /* The next action was not the master's choice, so what came after says nothing about this position. */
  bool strayed;
} Position;

static Position kept[KEPT];
static Sight sights[SIGHTS];
static uint32_t position_count, sight_count;
static Network networks[8];
static float keenness[8][STAGES];
static bool is_tally;
static float company;

void core_fault(int line) {
  fprintf(stderr, "fault at line %d of core.c\n", line);
  exit(1);
}

static Position *position_at(uint32_t index) { return &kept[index % KEPT]; }

static Position *remember(void) {
  Position *position = position_at(position_count++);
  int speaker = core_survey();
  *position = (Position){.seats = core_seats(), .network = core_network(0), .stage = core_stage()};
  for (int seat = 0; seat < position->seats; seat++) {
    if (speaker != NOBODY && seat != speaker) continue;
    float sure = (float)core_describe(seat) / ONE;
    const int32_t count = core_seenCount(), *seen = core_seenInputs().data, *amounts = core_seenAmounts().data;
    if (sight_count % SIGHTS + count > SIGHTS) sight_count += SIGHTS - sight_count % SIGHTS;
    position->accounts[seat] = (Account){sight_count, count, sure, core_network(seat)};
    for (int i = 0; i < count; i++) sights[sight_count++ % SIGHTS] = (Sight){seen[i], amounts[i]};
  }
  return position;
}

static float sums[MOST_SEATS][MOST_UNITS];

static void assess(const Position *position, float *worths) {
  for (int seat = 0; seat < position->seats; seat++) {
    const Account *account = &position->accounts[seat];
    worths[seat] = account->sure + forward(&networks[account->network], sights + account->first % SIGHTS, account->count, sums[seat]);
  }
}

static void share_out(const float *worths, int seats, float keen, float *chances) {
  float most = worths[0], total = 0;
  for (int seat = 0; seat < seats; seat++) most = fmaxf(most, worths[seat]);
  for (int seat = 0; seat < seats; seat++) total += chances[seat] = expf((worths[seat] - most) * keen);
  for (int seat = 0; seat < seats; seat++) chances[seat] /= total;
}

/* Nudges the stage's keenness towards what would have foretold the real winner best. */
static void sharpen(const Position *position, const float *worths, int winners, float rate) {
  float chances[MOST_SEATS], *keen = &keenness[position->network][position->stage], slope = 0;
  share_out(worths, position->seats, *keen, chances);
  for (int seat = 0; seat < position->seats; seat++)
    slope += ((float)(winners >> seat & 1) / __builtin_popcount(winners) - chances[seat]) * worths[seat] * *keen;
  *keen = fminf(*keen * expf(rate * fmaxf(fminf(slope, 8), -8)), 60);
}

/* Works back from the end of the game whose first position is `first`. */
static void settle(uint32_t first, float memory, float sharpening) {
  float future[MOST_SEATS], worths[MOST_SEATS];
  const int seats = core_seats(), winners = core_winners();
  for (int seat = 0; seat < seats; seat++) future[seat] = (float)core_outcome(seat) / ONE;
  if (!is_tally) share_out(future, seats, 1, future);
  for (uint32_t index = position_count; index-- > first;) {
    Position *position = position_at(index);
    assess(position, worths);
    if (seats > 1 && sharpening > 0) sharpen(position, worths, winners, sharpening);
    if (!is_tally) share_out(worths, seats, 1, worths);
    for (int seat = 0; seat < seats; seat++) {
      position->targets[seat] = position->strayed ? worths[seat] : future[seat];
      future[seat] = position->targets[seat] * memory + worths[seat] * (1 - memory);
    }
  }
}

static float review(uint32_t recent, float rate) {
  const Position *position = position_at(position_count - 1 - random_bits() % (recent < KEPT ? recent : KEPT));
  float worths[MOST_SEATS], loss = 0;
  for (int seat = 0; seat < position->seats; seat++)
    if (position->accounts[seat].count > 0 && sight_count - position->accounts[seat].first >= SIGHTS) return 0;
  assess(position, worths);
  if (!is_tally) share_out(worths, position->seats, 1, worths);
  for (int seat = 0; seat < position->seats; seat++) {
    const Account *account = &position->accounts[seat];
    const float error = (worths[seat] - position->targets[seat]) / gain;
    if (account->count > 0) backward(&networks[account->network], sights + account->first % SIGHTS, account->count, sums[seat], error);
    loss += error * error;
  }
  for (int seat = 0, counted = 0; seat < position->seats; seat++) {
    const int index = position->accounts[seat].count > 0 ? position->accounts[seat].network : position->network;
    if (!(counted >> index & 1) && ++networks[index].samples == BATCH) step(&networks[index], rate, DECAY);
    counted |= 1 << index;
  }
  return loss;
}

/* Plays one game at a table such as "0001", which has a digit for each choice. */
static void play(const char *table, int teacher, float taught, float straying, int work) {
  const int seed = random_bits() >> 1;
  int levels[MOST_SEATS];
  for (int i = 0; table[i]; i++) core_choices().data[i] = table[i] - '0';
  core_start();
  if (core_seats() > 2) taught = fmaxf(taught, company);
  for (int seat = 0; seat < MOST_SEATS; seat++) levels[seat] = random_fraction() < taught ? teacher : MASTER;
  for (int count = 0, chances = 0; core_toAct() != NOBODY; count++) {
    Position unkept, *position = count < LONGEST ? remember() : &unkept;
    const int actor = core_toAct();
    position->strayed = actor != CHANCE && random_fraction() < straying;
    const int level = position->strayed ? (int)(random_bits() % (teacher + 1)) : actor == CHANCE ? 0 : levels[actor];
    core_apply(actor == CHANCE ? core_roll(seed, chances++) : core_decide(level, seed, count, level == MASTER ? work : -1));
  }
}

/* From the positions that have been kept so far. */
static void find_scales(void) {
  float *counts = calloc(inputs, sizeof *counts);
  for (uint32_t i = 0; i < sight_count && i < SIGHTS; i++) scales[sights[i].input] += sights[i].amount * sights[i].amount, counts[sights[i].input]++;
  for (int input = 0; input < inputs; input++) scales[input] = counts[input] > 0 ? 1 / sqrtf(scales[input] / counts[input]) : 1;
  free(counts);
}

static void print(int index) {
  for (int stage = 0; stage < STAGES; stage++) printf("%d%c", (int)rintf(keenness[index][stage] * KEEN), stage + 1 < STAGES ? ' ' : '\n');
  for (int line = 0; line <= inputs; line++) {
    const int row = (line + inputs) % (inputs + 1);
    if (networks[index].squares[row * units] == 0 && row < inputs) puts("0");
    else for (int unit = 0; unit < units; unit++) printf("%d%c", whole(&networks[index], row, unit), unit + 1 < units ? ' ' : '\n');
  }
  puts("");
}

int main(int count, char **words) {
  if (count < 13) return 2;
  const int games = atoi(words[2]), teacher = atoi(words[3]), work = atoi(words[9]), tables = count - 12;
  const float taught = atof(words[4]), straying = atof(words[5]), memory = atof(words[6]), reviews = atof(words[7]), rate = atof(words[10]);
  generator = atoi(words[1]);
  gain = atof(words[8]);
  company = atof(words[11]);
  inputs = core_inputs(), units = core_units(), is_tally = core_isTally();
  const int network_count = core_outputs().length / units;
  for (int index = 0; index < network_count; index++) {
    networks[index] = new_network();
    for (int stage = 0; stage < STAGES; stage++) keenness[index][stage] = 1 / gain, core_keenness().data[index * STAGES + stage] = KEEN / gain;
  }
  scales = calloc(inputs, sizeof *scales);
  while (position_count < 50000) play(words[12 + random_bits() % tables], teacher, 1, 0.1f, 0);
  find_scales();
  position_count = sight_count = 0;

  double loss = 0, reviewed = 0, scores = 0, seats = 0;
  for (int game = 1; game <= games; game++) {
    const float done = (float)game / games, left = 1 - done;
    const uint32_t first = position_count;
    const float teaching = taught > 0 ? fmaxf(1 - done / taught, 0) : 0;
    play(words[12 + random_bits() % tables], teacher, teaching, straying * fminf(left * 4, 1), done > 0.9f ? work : 0);
    const uint32_t length = position_count - first, recent = game < RECENT_GAMES ? position_count : position_count / game * RECENT_GAMES;
    settle(first, memory, done > 0.5f ? fminf(left + 0.05f, 0.2f) * 0.1f / sqrtf(length) : 0);
    for (int i = 0; i < length * reviews; i++) loss += review(recent, rate * (left * left + 0.01f)), reviewed++;
    for (int seat = 0; seat < core_seats(); seat++) scores += core_outcome(seat) / 64.0, seats++;
    for (int index = 0; index < network_count && first >> 11 != position_count >> 11; index++) publish(&networks[index], index);
    if (game % (games / 10) != 0) continue;
    fprintf(stderr, "%d games, %u positions: error %.4f", game, position_count, sqrt(loss / reviewed));
    fprintf(stderr, is_tally ? ", mean score %.1f\n" : "\n", scores / seats);
    loss = reviewed = scores = seats = 0;
  }
  for (int index = 0; index < network_count; index++) print(index);
}
