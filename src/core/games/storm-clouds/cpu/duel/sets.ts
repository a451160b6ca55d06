// Sets of hexes on the usual board, each as two numbers: its four northern rows, and its three southern. A row is seven
// bits, and the corners that are off the board keep a shift from wrapping round. A spot is a bit, counted through both.
import { countBits } from '../../../../machine/numbers.ts';
import { BOARDS, STRIDE } from '../../rules/board.ts';
import { type Hexes, ROW_BITS } from '../../rules/hex-sets.ts';

export const ROW = 7;
export const NORTH_BITS = ROW * 4;
export const SPOT_BITS = 6;
const SOUTH = (1 << (ROW * 3)) - 1;

const rowOf = (part: number, row: number): number => (part >> (row * ROW_BITS)) & ((1 << ROW) - 1);

export function northOf({ north, middle }: Hexes): number {
  return rowOf(north, 0) | (rowOf(north, 1) << ROW) | (rowOf(north, 2) << (ROW * 2)) | (rowOf(middle, 0) << (ROW * 3));
}

export function southOf({ middle, south }: Hexes): number {
  return rowOf(middle, 1) | (rowOf(middle, 2) << ROW) | (rowOf(south, 0) << (ROW * 2));
}

const BOARD = BOARDS[0];

/** By spot, one half of a set that the board has for each hex. */
function bySpot(sets: readonly Hexes[], half: (set: Hexes) => number): Int32Array {
  const table = new Int32Array(1 << SPOT_BITS);
  for (const hex of BOARD.hexes)
    table[Math.floor(hex / STRIDE) * ROW + (hex % STRIDE) + Math.max(BOARD.down[hex], 0)] = half(sets[hex]);
  return table;
}

export const [ONLY_NORTH, ONLY_SOUTH] = [bySpot(BOARD.only, northOf), bySpot(BOARD.only, southOf)];
export const [AROUND_NORTH, AROUND_SOUTH] = [bySpot(BOARD.around, northOf), bySpot(BOARD.around, southOf)];
const [RIM_NORTH, RIM_SOUTH] = [northOf(BOARD.rim), southOf(BOARD.rim)];

/** Half a set, smeared one hex east and then one south-west. */
function smear(half: number): number {
  const wide = half | (half << 1);
  return wide | (wide << ROW);
}

function smearSouth(north: number, south: number): number {
  return smear(south) | ((north | (north << 1)) >> (NORTH_BITS - ROW));
}

/**
 * The two halves of a set together with all that touches it, and some bits that are no hexes. A third smear, to the
 * north-west, completes the ring round each hex.
 */
export function spreadNorth(north: number, south: number): number {
  return smear(north) | (smear(north) >>> (ROW + 1)) | (smearSouth(north, south) << (NORTH_BITS - ROW - 1));
}

export function spreadSouth(north: number, south: number): number {
  return smearSouth(north, south) | (smearSouth(north, south) >> (ROW + 1));
}

/** The mask lets the count skip the bits that are never hexes. */
export function sizeOf(north: number, south: number): number {
  return countBits(north) + countBits(south & SOUTH);
}

/** What `findSurrounded` found. */
export const surrounded = { north: 0, south: 0 };

/** Of some stones, finds those in groups with no breath. Only the groups of the suspects can have lost their last. */
export function findSurrounded(
  north: number,
  south: number,
  suspectsNorth: number,
  suspectsSouth: number,
  skyNorth: number,
  skySouth: number,
  openEdges: boolean,
): boolean {
  if ((suspectsNorth | suspectsSouth) === 0) return false;
  let [aliveNorth, aliveSouth] = [north & spreadNorth(skyNorth, skySouth), south & spreadSouth(skyNorth, skySouth)];
  while (((suspectsNorth & ~aliveNorth) | (suspectsSouth & ~aliveSouth)) !== 0) {
    const moreNorth = north & (spreadNorth(aliveNorth, aliveSouth) | (openEdges ? RIM_NORTH : 0));
    const moreSouth = south & (spreadSouth(aliveNorth, aliveSouth) | (openEdges ? RIM_SOUTH : 0));
    if (moreNorth === aliveNorth && moreSouth === aliveSouth) {
      surrounded.north = north & ~aliveNorth;
      surrounded.south = south & ~aliveSouth;
      return true;
    }
    aliveNorth = moreNorth;
    aliveSouth = moreSouth;
  }
  return false;
}
