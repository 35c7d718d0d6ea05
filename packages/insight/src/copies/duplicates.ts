import type { Copy, Difference, Duplicate, Place } from '../project/answers.ts';
import type { View } from '../project/view.ts';
import { allFunctions, type FunctionSource } from '../questions/functions.ts';
import { compareCopy } from './differences.ts';
import { BANDS, fingerprintOf } from './fingerprint.ts';

const MIN_TOKENS = 40;
/** How many groups one function is compared with, which keeps the whole linear. */
const MAX_COMPARED = 6;

/** Functions with the same tokens. */
interface Shape {
  places: Place[];
  bands: Int32Array;
  /** Earlier shapes that share a MinHash band with it, once for each band. */
  neighbours: Shape[];
}

/** The most repeated code comes first. */
export async function findDuplicates(view: View, { minTokens = MIN_TOKENS } = {}): Promise<Duplicate[]> {
  const shapes = await shapesOf(view, minTokens);
  linkNeighbours(shapes);
  const near = new Set(shapes.flatMap(({ neighbours }) => neighbours));
  const suspects = shapes.filter(
    (shape) => shape.places.length > 1 || shape.neighbours.length > 0 || near.has(shape),
  );
  const sources = await sourcesOf(view, suspects);

  const found: { duplicate: Duplicate; weight: number }[] = [];
  const groupOf = new Map<Shape, { first: FunctionSource; copies: Copy[]; similarity: number }>();
  for (const shape of suspects) {
    const twins = shape.places.flatMap((place) => sources.get(keyOf(place)) ?? []);
    const [source] = twins;
    if (!source) continue;
    if (twins.length > 1) {
      const reason = `The same ${source.tokens.length} tokens, apart from layout, comments and the names of locals.`;
      const duplicate = { identical: true, similarity: 1, reason, copies: twins.map((twin) => copyOf(twin)) };
      found.push({ duplicate, weight: source.tokens.length * (twins.length - 1) });
    }
    const agreeing = Map.groupBy(
      shape.neighbours.flatMap((other) => groupOf.get(other) ?? []),
      (group) => group,
    );
    for (const [group] of [...agreeing].sort(([, a], [, b]) => b.length - a.length).slice(0, MAX_COMPARED)) {
      const alike = holds(group.first, source) ? undefined : compareCopy(group.first, source);
      if (!alike) continue;
      group.copies.push(copyOf(source, alike.differences));
      group.similarity = Math.min(group.similarity, alike.similarity);
      groupOf.set(shape, group);
      break;
    }
    if (!groupOf.has(shape)) groupOf.set(shape, { first: source, copies: [copyOf(source)], similarity: 1 });
  }
  for (const { first, copies, similarity } of new Set(groupOf.values())) {
    if (copies.length === 1) continue;
    const reason = `At least ${Math.round(similarity * 100)}% of the tokens are the same as in ${first.name}.`;
    const weight = first.tokens.length * (copies.length - 1) * similarity;
    found.push({ duplicate: { identical: false, similarity, reason, copies }, weight });
  }
  return found.sort((a, b) => b.weight - a.weight).map(({ duplicate }) => duplicate);
}

/** Keeps no source, so that memory does not grow with the size of the code. */
async function shapesOf(view: View, minTokens: number): Promise<Shape[]> {
  const shapes = new Map<string, Shape>();
  for await (const source of allFunctions(view)) {
    if (source.tokens.length < minTokens) continue;
    const { exact, bands } = fingerprintOf(source);
    const shape = shapes.get(exact) ?? { places: [], bands, neighbours: [] };
    shape.places.push({ path: source.path, line: source.line, column: source.column });
    shapes.set(exact, shape);
  }
  return [...shapes.values()];
}

function linkNeighbours(shapes: readonly Shape[]): void {
  for (let band = 0; band < BANDS; band++) {
    const latest = new Map<number | undefined, Shape>();
    for (const shape of shapes) {
      const other = latest.get(shape.bands[band]);
      if (other) shape.neighbours.push(other);
      latest.set(shape.bands[band], shape);
    }
  }
}

async function sourcesOf(view: View, shapes: readonly Shape[]): Promise<Map<string, FunctionSource>> {
  const places = shapes.flatMap((shape) => shape.places);
  const wanted = new Set(places.map(keyOf));
  const sources = new Map<string, FunctionSource>();
  for await (const source of allFunctions(view, [...new Set(places.map(({ path }) => path))])) {
    if (wanted.has(keyOf(source))) sources.set(keyOf(source), source);
  }
  return sources;
}

function keyOf({ path, line, column }: Place): string {
  return `${line}:${column}:${path}`;
}

/** A function is not a duplicate of the nested function that makes up most of it. */
function holds(outer: FunctionSource, inner: FunctionSource): boolean {
  return outer.path === inner.path && outer.line < inner.line && inner.endLine <= outer.endLine;
}

function copyOf(
  { text: _text, tokens: _tokens, starts: _starts, ...definition }: FunctionSource,
  differences: Difference[] = [],
): Copy {
  return { ...definition, differences };
}
