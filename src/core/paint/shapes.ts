// Shapes for painting with. Each knows how far any point is from its edge, so it can be lit, outlined and joined. Build time only.

export interface Shape {
  /** Negative inside. */
  readonly distance: (x: number, y: number) => number;
  /** Left, top, right and bottom. */
  readonly bounds: readonly number[];
}

const length = (x: number, y: number): number => Math.sqrt(x * x + y * y);

export function oval(x: number, y: number, across: number, down = across): Shape {
  return {
    bounds: [x - across, y - down, x + across, y + down],
    distance(atX, atY) {
      const outer = length((atX - x) / across, (atY - y) / down);
      const slope = length((atX - x) / (across * across), (atY - y) / (down * down));
      return slope === 0 ? -Math.min(across, down) : (outer * (outer - 1)) / slope;
    },
  };
}

export function box(left: number, top: number, width: number, height: number, corner = 0): Shape {
  return {
    bounds: [left, top, left + width, top + height],
    distance(x, y) {
      const across = Math.abs(x - left - width / 2) - width / 2 + corner;
      const down = Math.abs(y - top - height / 2) - height / 2 + corner;
      return length(Math.max(across, 0), Math.max(down, 0)) + Math.min(Math.max(across, down), 0) - corner;
    },
  };
}

function boundsOf(points: readonly number[], margin: number): number[] {
  const [xs, ys] = [0, 1].map((axis) => points.filter((_, i) => i % 2 === axis));
  return [Math.min(...xs) - margin, Math.min(...ys) - margin, Math.max(...xs) + margin, Math.max(...ys) + margin];
}

function distanceToPath(points: readonly number[], x: number, y: number): number {
  let least = Infinity;
  for (let i = 0; i + 3 < points.length; i += 2) {
    const across = points[i + 2] - points[i];
    const down = points[i + 3] - points[i + 1];
    const fromX = x - points[i];
    const fromY = y - points[i + 1];
    const along = Math.max(0, Math.min((fromX * across + fromY * down) / (across * across + down * down || 1), 1));
    least = Math.min(least, length(fromX - across * along, fromY - down * along));
  }
  return least;
}

/** Points are written "x,y x,y". */
export type Path = string | readonly number[];

const pointsOf = (path: Path): readonly number[] => (typeof path === 'string' ? path.split(/[ ,]+/).map(Number) : path);

export function stroke(width: number, path: Path): Shape {
  const points = pointsOf(path);
  return { bounds: boundsOf(points, width / 2), distance: (x, y) => distanceToPath(points, x, y) - width / 2 };
}

export function polygon(path: Path): Shape {
  const corners = pointsOf(path);
  const points = [...corners, corners[0], corners[1]];
  return {
    bounds: boundsOf(points, 0),
    distance(x, y) {
      let sign = 1;
      for (let i = 0; i + 3 < points.length; i += 2) {
        if (points[i + 1] > y === points[i + 3] > y) continue;
        if (x < points[i] + ((y - points[i + 1]) * (points[i + 2] - points[i])) / (points[i + 3] - points[i + 1]))
          sign = -sign;
      }
      return sign * distanceToPath(points, x, y);
    },
  };
}

/** Rounds a path's corners off. Its ends stay where they are. */
export function curve(path: Path): number[] {
  const cut = (points: readonly number[]): number[] => {
    const inner = points
      .slice(0, -2)
      .flatMap((x, i) =>
        i % 2 === 1
          ? []
          : [0.25, 0.75].flatMap((share) => [
              x + (points[i + 2] - x) * share,
              points[i + 1] + (points[i + 3] - points[i + 1]) * share,
            ]),
      );
    return [...points.slice(0, 2), ...inner, ...points.slice(-2)];
  };
  return cut(cut(pointsOf(path)));
}

/** Its first point is straight up. */
export function star(x: number, y: number, points: number, outer: number, inner: number): Shape {
  return polygon(
    Array.from({ length: points * 2 }, (_, i) => {
      const [angle, reach] = [(i * Math.PI) / points, i % 2 === 0 ? outer : inner];
      return [x + Math.sin(angle) * reach, y - Math.cos(angle) * reach];
    }).flat(),
  );
}

/** With `melting`, they run together like drops. */
export function joined(shapes: readonly Shape[], melting = 0): Shape {
  return {
    bounds: boundsOf(
      shapes.flatMap(({ bounds }) => bounds),
      melting / 4,
    ),
    distance(x, y) {
      let least = shapes[0].distance(x, y);
      for (let i = 1; i < shapes.length; i++) {
        const next = shapes[i].distance(x, y);
        const near = Math.max(melting - Math.abs(least - next), 0);
        least = Math.min(least, next) - (near > 0 ? (near * near) / (melting * 4) : 0);
      }
      return least;
    },
  };
}

/** Discs, written "x,y,radius x,y,radius". */
export function puffs(discs: string, melting = 0): Shape {
  const shapes = discs
    .split(' ')
    .map(pointsOf)
    .map(([x, y, radius]) => oval(x, y, radius));
  return joined(shapes, melting);
}

export function without(shape: Shape, hole: Shape): Shape {
  return { bounds: shape.bounds, distance: (x, y) => Math.max(shape.distance(x, y), -hole.distance(x, y)) };
}

export function within(shape: Shape, limit: Shape): Shape {
  return { bounds: shape.bounds, distance: (x, y) => Math.max(shape.distance(x, y), limit.distance(x, y)) };
}

export function grown(shape: Shape, by: number): Shape {
  return { bounds: boundsOf(shape.bounds, Math.max(by, 0)), distance: (x, y) => shape.distance(x, y) - by };
}

/** A band just inside a shape's edge. */
export function rim(shape: Shape, width: number): Shape {
  return { bounds: shape.bounds, distance: (x, y) => Math.abs(shape.distance(x, y) + width / 2) - width / 2 };
}

export function moved(shape: Shape, across: number, down: number, scale = 1): Shape {
  return {
    bounds: shape.bounds.map((edge, i) => edge * scale + (i % 2 === 0 ? across : down)),
    distance: (x, y) => shape.distance((x - across) / scale, (y - down) / scale) * scale,
  };
}

/** Clockwise about a point. */
export function turned(shape: Shape, degrees: number, aboutX: number, aboutY: number): Shape {
  const [sine, cosine] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  const [left, top, right, bottom] = shape.bounds;
  const reach = length(Math.max(aboutX - left, right - aboutX), Math.max(aboutY - top, bottom - aboutY));
  return {
    bounds: boundsOf([aboutX, aboutY], reach),
    distance: (x, y) =>
      shape.distance(
        aboutX + (x - aboutX) * cosine + (y - aboutY) * sine,
        aboutY + (y - aboutY) * cosine - (x - aboutX) * sine,
      ),
  };
}

/** The shape, and its reflection in an upright line. */
export function paired(shape: Shape, aboutX: number): Shape {
  const [left, top, right, bottom] = shape.bounds;
  return {
    bounds: boundsOf([left, top, right, bottom, aboutX * 2 - left, top, aboutX * 2 - right, top], 0),
    distance: (x, y) => Math.min(shape.distance(x, y), shape.distance(aboutX * 2 - x, y)),
  };
}

/** All that lies under a skyline. */
export function below(skyline: (x: number) => number, left: number, top: number, right: number, bottom: number): Shape {
  const heights = new Map<number, number>();
  return {
    bounds: [left, top, right, bottom],
    distance(x, y) {
      if (!heights.has(x)) heights.set(x, skyline(x));
      return Math.max((heights.get(x) as number) - y, y - bottom);
    },
  };
}
