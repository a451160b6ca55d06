// A lint rule: no file may lead back to itself by its imports, and no folder to itself by its files'. Types count too.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import ts from 'typescript';

const ROOTS = ['src', 'bench', 'tools', 'training'];

const importsOf = (file) =>
  ts
    .preProcessFile(readFileSync(file, 'utf8'))
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.') && fileName.endsWith('.ts'))
    .map(({ fileName }) => join(dirname(file), fileName));

/** An import joins the two things that hold its ends in the folder where their paths part: each a folder, or a file. */
function endsOf(from, to) {
  const paths = [from, to].map((path) => path.split(sep));
  const fork = paths[0].findIndex((part, i) => part !== paths[1][i]);
  return paths.map((parts) => parts.slice(0, fork + 1).join(sep));
}

function readGraph() {
  const graph = new Map();
  const files = ROOTS.flatMap((root) => readdirSync(root, { recursive: true }).map((name) => join(root, name)));
  for (const file of files.filter((name) => name.endsWith('.ts') && !name.includes('node_modules'))) {
    for (const [from, to] of importsOf(file).map((target) => endsOf(file, target)))
      graph.set(from, (graph.get(from) ?? new Set()).add(to));
  }
  return graph;
}

/** The shortest, or undefined. */
function wayBetween(graph, start, goal) {
  const ways = new Map([[start, [start]]]);
  for (const [at, way] of ways)
    for (const next of graph.get(at) ?? []) if (!ways.has(next)) ways.set(next, [...way, next]);
  return ways.get(goal);
}

let graph;

export const noCircles = {
  create(context) {
    const file = relative(process.cwd(), context.filename);
    graph ??= readGraph();
    return {
      'ImportDeclaration, ExportNamedDeclaration[source], ExportAllDeclaration'(node) {
        if (!node.source.value.startsWith('.')) return;
        const [from, to] = endsOf(file, join(dirname(file), node.source.value));
        const way = wayBetween(graph, to, from);
        if (way) context.report({ node, message: `This makes a circle: ${[from, ...way].join(' → ')}` });
      },
    };
  },
};
