/* Times the three versions in turn, several times over, and prints each one's best games a second and its sum. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "core.h"

#define GAMES 300000
#define HEATS 9

int32_t playouts_by_hand(int32_t games);

void core_fault(int line)
{
    fprintf(stderr, "fault at line %d of core.c\n", line);
    exit(2);
}

int main(void)
{
    int32_t (*const runners[])(int32_t) = {playouts_by_hand, core_playouts, core_listedPlayouts};
    double best[3] = {0};
    int32_t sums[3];
    for (int heat = 0; heat < HEATS * 3; heat++) {
        const clock_t start = clock();
        sums[heat % 3] = runners[heat % 3](GAMES);
        const double rate = GAMES * (double)CLOCKS_PER_SEC / (double)(clock() - start);
        if (rate > best[heat % 3]) best[heat % 3] = rate;
    }
    for (int i = 0; i < 3; i++) printf("%.0f %d\n", best[i], (int)sums[i]);
    return 0;
}
