import type { OnProgress } from '../../Progress.ts';
import { progressCounter } from '../progressCounter.ts';
import { NO_PAGE } from '../site/AddressBook.ts';
import type { Site } from '../site/readSite.ts';
import { childrenOf, subtreeOf } from './childrenOf.ts';
import type { Dissimilarity } from './dissimilarity.ts';

const MAX_PASSES = 10;
/** The mean over a larger family is taken from an even sample, so that cost does not grow with pairs. */
const MAX_SIBLINGS = 32;

/**
 * The paper's refining stage. In breadth-first order, each page moves to the page that links to it at the
 * least γ · path cost + (1 − γ) · sibling cost, until none moves.
 */
export function refine(
  site: Site,
  initial: Int32Array,
  dissimilarity: Dissimilarity,
  gamma: number,
  onProgress?: OnProgress,
): Int32Array {
  const { root, graph, pins } = site;
  const parents = initial.slice();
  const children = childrenOf(parents);
  const distances = new Float64Array(parents.length);
  const levels = new Int32Array(parents.length);

  function measure(subtree: number[]): void {
    for (const page of subtree) {
      distances[page] = distances[parents[page]] + dissimilarity(parents[page], page);
      levels[page] = levels[parents[page]] + 1;
    }
  }

  /** Tests for lying in the subtree of `top`. It climbs no step twice, and none above the level of `top`. */
  function subtreeTest(top: number): (page: number) => boolean {
    const answers = new Map([[top, true]]);
    return (page) => {
      const path: number[] = [];
      let at = page;
      for (; !answers.has(at) && levels[at] > levels[top]; at = parents[at]) path.push(at);
      const isInside = answers.get(at) ?? false;
      for (const step of path) answers.set(step, isInside);
      return isInside;
    };
  }

  function siblingCost(page: number, parent: number): number {
    const family = children[parent];
    const stride = Math.ceil(family.length / MAX_SIBLINGS);
    let [sum, count] = [0, 0];
    for (let i = 0; i < family.length; i += stride) {
      if (family[i] === page) continue;
      sum += dissimilarity(page, family[i]);
      count++;
    }
    return count === 0 ? 1 : sum / count;
  }

  function bestParent(page: number, reached: Set<number>): number {
    // The present parent comes first, so that it wins a tie.
    const linking = new Set([parents[page], ...graph.linksTo(page).map((link) => graph.source[link])]);
    if (linking.size === 1) return parents[page];
    const isBelow = subtreeTest(page);
    const candidates = [...linking].filter((parent) => reached.has(parent) && !isBelow(parent));
    const paths = primed(candidates.map((parent) => distances[parent] + dissimilarity(parent, page)));
    const siblings = primed(candidates.map((parent) => siblingCost(page, parent)));
    const costs = candidates.map((_, i) => gamma * paths[i] + (1 - gamma) * siblings[i]);
    return candidates[costs.indexOf(costs.reduce((a, b) => Math.min(a, b)))];
  }

  measure(subtreeOf(root, children).slice(1));
  for (let pass = 1, hasMoved = true; pass <= MAX_PASSES && hasMoved; pass++) {
    hasMoved = false;
    const reached = new Set(subtreeOf(root, children));
    const count = progressCounter(`Refining, pass ${pass}`, reached.size, onProgress);
    for (const page of reached) {
      count();
      const parent = parents[page] === NO_PAGE || pins.has(page) ? parents[page] : bestParent(page, reached);
      if (parent === parents[page]) continue;
      const family = children[parents[page]];
      family.splice(family.indexOf(page), 1);
      children[parent].push(page);
      parents[page] = parent;
      measure(subtreeOf(page, children));
      hasMoved = true;
    }
  }
  return parents;
}

/** Costs divided by the largest of them. */
function primed(costs: number[]): number[] {
  const largest = costs.reduce((a, b) => Math.max(a, b));
  return costs.map((cost) => (largest === 0 ? 0 : cost / largest));
}
