/* Random games of Horror Vacui, written for speed: the position stays in registers, a reaction has no branch, and
 * nothing is checked. It draws the same random numbers as playouts.ts, so the two must return the same sum. */
#include <stdint.h>

#define BOARD 0x7bdefu
#define FIRST_COLUMN 0x108421u
#define LAST_COLUMN (FIRST_COLUMN << 4)

static inline uint32_t next(uint32_t *counter)
{
    uint32_t bits = *counter = (*counter + 0x1e3779b9u) & 0x3fffffffu;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6du;
    bits = (bits ^ bits >> 13) * 0x297a2d39u;
    return (bits ^ bits >> 16) & 0x3fffffffu;
}

static inline uint32_t count(uint32_t bits)
{
    bits -= bits >> 1 & 0x55555555u;
    bits = (bits & 0x33333333u) + (bits >> 2 & 0x33333333u);
    return ((bits + (bits >> 4)) & 0x0f0f0f0fu) * 0x01010101u >> 24;
}

static inline uint32_t nth_bit(uint32_t bits, uint32_t n)
{
    while (n--) bits &= bits - 1;
    return bits & -bits;
}

int32_t playouts_by_hand(int32_t games)
{
    uint32_t counter = 0;
    int32_t total = 0;
    while (games--) {
        uint32_t empty = BOARD, normal = 0, hot = 0, cold = 0, earth = 0;
        for (uint32_t mover = 0; empty; mover = ~mover) {
            const uint32_t draw = next(&counter) & 31;
            if (draw < 10) {
                const uint32_t cell = nth_bit(empty, next(&counter) % count(empty));
                normal |= cell;
                empty ^= cell;
                earth = (earth & ~cell) | (cell & mover);
                continue;
            }
            const int heats = draw < 20 || draw == 31;
            uint32_t same = heats ? hot : cold, opposite = heats ? cold : hot, touched = BOARD, cell = 0;
            if (draw < 30) {
                const uint32_t places = count(empty), pick = next(&counter) % (places + count(opposite));
                if (pick >= places) touched = nth_bit(opposite, pick - places);
                else {
                    cell = nth_bit(empty, pick);
                    touched = ((cell & ~LAST_COLUMN) << 1 | (cell & ~FIRST_COLUMN) >> 1 | cell << 5 | cell >> 5) & BOARD & ~empty;
                }
            }
            const uint32_t changed = normal & touched;
            empty = (empty | (same & touched)) ^ cell;
            normal = (normal & ~touched) | (opposite & touched) | (touched ? cell : 0);
            same = (same & ~touched) | changed | (touched ? 0 : cell);
            opposite &= ~touched;
            hot = heats ? same : opposite;
            cold = heats ? opposite : same;
            earth = (earth & ~cell) | (cell & mover);
        }
        total += (int32_t)count(normal & ~earth) - (int32_t)count(normal & earth);
    }
    return total;
}
