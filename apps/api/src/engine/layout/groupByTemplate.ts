import { addTo } from '../collections.ts';
import { spread } from '../statistics.ts';
import { placeIn, type Layout } from './layoutOf.ts';
import { weighPlaces } from './weighPlaces.ts';

export const NO_TEMPLATE = 0;

/** Pages are of one template if the mean cosine between their layouts is this or more. */
const MIN_LIKENESS = 0.6;
/** So many pages are compared with each other at a time. The others are compared only with the groups. */
const SAMPLE_PAGES = 300;
/** Each round finds the templates that are common among the pages left over, so rare ones are found too. */
const MAX_ROUNDS = 8;

/** A weight for each place, of length 1 for a page. A group's is the mean of its pages'. */
type Vector = [place: number, weight: number][];

/**
 * Gives each page its template's number: from 1, the commonest first, or `NO_TEMPLATE`. Addresses play no part, and
 * the cost is linear in the number of pages.
 */
export function groupByTemplate(layouts: Layout[]): number[] {
  const weights = weighPlaces(layouts);
  const vectorOf = (page: number): Vector => unitVector(layouts[page], weights);
  const groups: number[][] = [];
  let left = [...layouts.keys()];
  for (let round = 0; round < MAX_ROUNDS && left.length > 0; round++) {
    const sample = spread(left, SAMPLE_PAGES);
    const found = agglomerate(sample.map(vectorOf)).map((members) => members.map((index) => sample[index]));
    const likenessTo = comparer(found.map((pages) => meanOf(pages.map(vectorOf))));
    const sampled = new Set(sample);
    left = left.filter((page) => {
      if (sampled.has(page)) return false;
      const likenesses = likenessTo(vectorOf(page));
      const nearest = indexOfMost(likenesses);
      if (likenesses[nearest] < MIN_LIKENESS) return true;
      found[nearest].push(page);
      return false;
    });
    groups.push(...found);
  }
  const templates = layouts.map(() => NO_TEMPLATE);
  groups.sort((a, b) => b.length - a.length);
  for (const [index, pages] of groups.entries()) for (const page of pages) templates[page] = index + 1;
  return templates;
}

/** Average linkage: the two most alike groups merge, until no two are alike enough. */
function agglomerate(vectors: Vector[]): number[][] {
  const groups = vectors.map((_, index) => [index]);
  const likeness = vectors.map(comparer(vectors));
  for (const [index, row] of likeness.entries()) row[index] = 0;
  for (;;) {
    const nearest = likeness.map(indexOfMost);
    const kept = indexOfMost(nearest.map((other, index) => likeness[index][other]));
    const gone = nearest[kept];
    if (likeness[kept][gone] < MIN_LIKENESS) return groups.filter(({ length }) => length > 0);
    const part = groups[kept].length / (groups[kept].length + groups[gone].length);
    for (const [other, row] of likeness.entries()) {
      if (other === kept || other === gone) continue;
      row[kept] = likeness[kept][other] = part * row[kept] + (1 - part) * row[gone];
      row[gone] = 0;
    }
    likeness[kept][gone] = 0;
    likeness[gone].fill(0);
    groups[kept].push(...groups[gone].splice(0));
  }
}

/** Gives a vector's dot product with each of `vectors`, at the cost only of the places that they share. */
function comparer(vectors: Vector[]): (vector: Vector) => Float64Array {
  const holders = new Map<number, { index: number; weight: number }[]>();
  for (const [index, vector] of vectors.entries()) {
    for (const [place, weight] of vector) addTo(holders, place, { index, weight });
  }
  return (vector) => {
    const products = new Float64Array(vectors.length);
    for (const [place, own] of vector) {
      for (const { index, weight } of holders.get(place) ?? []) products[index] += own * weight;
    }
    return products;
  };
}

function unitVector(layout: Layout, weights: Map<number, number>): Vector {
  const vector: Vector = [];
  let squares = 0;
  for (let index = 0; index < layout.length; index++) {
    const place = placeIn(layout[index]);
    const weight = weights.get(place) ?? 0;
    vector.push([place, weight]);
    squares += weight ** 2;
  }
  for (const entry of vector) entry[1] /= Math.sqrt(squares);
  return vector;
}

function meanOf(vectors: Vector[]): Vector {
  const mean = new Map<number, number>();
  for (const [place, weight] of vectors.flat())
    mean.set(place, (mean.get(place) ?? 0) + weight / vectors.length);
  return [...mean];
}

function indexOfMost(numbers: ArrayLike<number>): number {
  let most = 0;
  for (let index = 1; index < numbers.length; index++) if (numbers[index] > numbers[most]) most = index;
  return most;
}
