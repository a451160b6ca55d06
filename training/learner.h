// The networks of src/core/search/network.ts in floating point, and how they learn: by Adam, from small batches.
#pragma once
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core.h"

enum { ONE = 1024, KEEN = 256, STAGES = 32, MOST_UNITS = 128, MOST_SEATS = 6 };

/* Sixteen units at once. */
typedef float Block __attribute__((vector_size(64), aligned(4)));

typedef struct { uint16_t input; int16_t amount; } Sight;

/* One seat of a position. */
typedef struct { uint32_t first; int count; float sure; int network; } Account;

/* The weights of all inputs, and then of the output. */
typedef struct { float *weights, *gradients, *means, *squares; int samples, steps; } Network;

static int inputs, units;
/* For each input, what brings its amounts near to 1. */
static float *scales;
/* The answer is multiplied by this, so that scores are near to 1 too. */
static float gain = 1;

static uint64_t generator;

static uint32_t random_bits(void) {
  generator = generator * 6364136223846793005u + 1442695040888963407u;
  return generator >> 33;
}

static float random_fraction(void) { return (random_bits() >> 7) / (float)(1 << 24); }

static Network new_network(void) {
  int size = (inputs + 1) * units;
  float *room = memset(aligned_alloc(sizeof(Block), size * 4 * sizeof *room), 0, size * 4 * sizeof *room);
  for (int i = 0; i < size; i++) room[i] = (random_fraction() - 0.5f) * (i < inputs * units ? 0.1f : 0.2f);
  return (Network){room, room + size, room + size * 2, room + size * 3, 0, 0};
}

/* Leaves each unit's output in `sums`. */
static float forward(const Network *network, const Sight *sights, int count, float *restrict sums) {
  for (int block = 0; block < units; block += 16) {
    Block part = {0};
    for (int i = 0; i < count; i++)
      part += *(const Block *)(network->weights + sights[i].input * units + block) * (sights[i].amount * scales[sights[i].input]);
    *(Block *)(sums + block) = part;
  }
  float answer = 0, first = sums[0];
  for (int unit = 0; unit < units; unit++) sums[unit] = fmaxf(sums[unit], 0);
  sums[0] = first;
  for (int unit = 0; unit < units; unit++) answer += sums[unit] * network->weights[inputs * units + unit];
  return answer * gain;
}

static void backward(Network *network, const Sight *sights, int count, const float *sums, float error) {
  float blame[MOST_UNITS];
  for (int unit = 0; unit < units; unit++) {
    blame[unit] = sums[unit] != 0 ? error * network->weights[inputs * units + unit] : 0;
    network->gradients[inputs * units + unit] += error * sums[unit];
  }
  for (int i = 0; i < count; i++) {
    float *restrict row = network->gradients + sights[i].input * units, amount = sights[i].amount * scales[sights[i].input];
    for (int block = 0; block < units; block += 16) *(Block *)(row + block) += *(Block *)(blame + block) * amount;
  }
}

static void step(Network *network, float rate, float decay) {
  float *restrict weights = network->weights, *restrict gradients = network->gradients;
  float *restrict means = network->means, *restrict squares = network->squares;
  rate *= sqrtf(1 - powf(0.999f, ++network->steps));
  for (int i = 0, size = (inputs + 1) * units; i < size; i++) {
    means[i] += (gradients[i] - means[i]) * 0.1f;
    squares[i] += (gradients[i] * gradients[i] - squares[i]) * 0.001f;
    weights[i] -= rate * (means[i] / sqrtf(squares[i] + 1e-5f) + weights[i] * decay);
    gradients[i] = 0;
  }
  network->samples = 0;
}

/* A weight as the core has it. The row after the inputs' is the output's. */
static int32_t whole(const Network *network, int row, int unit) {
  return (int32_t)rintf(network->weights[row * units + unit] * (row < inputs ? scales[row] : gain) * ONE);
}

/* Gives the core the network, so that its next game is played with it. */
static void publish(const Network *network, int index) {
  int32_t *pairs = core_weights().data + index * inputs * units / 2, *outputs = core_outputs().data + index * units;
  for (int row = 0; row < inputs; row++)
    for (int unit = 0; unit < units; unit += 2) pairs[(row * units + unit) / 2] = whole(network, row, unit) + whole(network, row, unit + 1) * 65536;
  for (int unit = 0; unit < units; unit++) outputs[unit] = whole(network, inputs, unit);
  core_revise();
}
