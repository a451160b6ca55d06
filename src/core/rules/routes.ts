// Networks of places: boards and maps. Build time only.
import { range } from '../machine/sections.ts';

/** For each of `count` places, those joined to it. */
export function neighboursOf(count: number, links: readonly (readonly number[])[]): Int8Array[] {
  return range(count).map((place) =>
    Int8Array.from(links.flatMap(([from, to]) => (from === place ? [to] : to === place ? [from] : []))),
  );
}

/** At `from * count + to`, the cheapest way between two places. `cost` is that of entering one. */
export function distancesOf(neighbours: readonly Int8Array[], cost: (place: number) => number): Uint8Array {
  const rows = neighbours.map((_, start) => {
    const distances = neighbours.map((_, place) => (place === start ? 0 : Infinity));
    const queue = [start];
    for (const place of queue) {
      for (const next of neighbours[place]) {
        if (distances[place] + cost(next) >= distances[next]) continue;
        distances[next] = distances[place] + cost(next);
        queue.push(next);
      }
    }
    if (distances.includes(Infinity))
      throw new Error(`place ${distances.indexOf(Infinity)} is cut off from place ${start}`);
    return distances;
  });
  return Uint8Array.from(rows.flat());
}

/** For each cell of a `size` board laid out in rows of `stride`, the cells that share a side with it. */
export function squareNeighbours(size: number, stride: number): Int8Array[] {
  const onBoard = (column: number, row: number): boolean => column >= 0 && row >= 0 && column < size && row < size;
  return range(stride * stride).map((cell) => {
    const [column, row] = [cell % stride, Math.floor(cell / stride)];
    const around = [
      [column, row - 1],
      [column - 1, row],
      [column + 1, row],
      [column, row + 1],
    ];
    return Int8Array.from(
      around.filter(([x, y]) => onBoard(column, row) && onBoard(x, y)),
      ([x, y]) => y * stride + x,
    );
  });
}
