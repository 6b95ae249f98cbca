import { InputError } from '../InputError.ts';
import type { Page } from '../Page.ts';
import type { OnProgress } from '../Progress.ts';
import { placeByEvidence } from './auto/placeByEvidence.ts';
import { placeByPaper } from './paper/placeByPaper.ts';
import { readSite } from './site/readSite.ts';
import type { SitePage } from './summary/PageSummary.ts';
import { summarizePage } from './summary/summarizePage.ts';
import type { Correction, Topic } from './Topic.ts';
import { topicsOf } from './topicsOf.ts';

export const HIERARCHY_METHODS = ['auto', 'bfs', 'sps', 'sps-ref'] as const;
export type HierarchyMethod = (typeof HIERARCHY_METHODS)[number];

export interface HierarchyOptions {
  /** `auto` unless given. */
  method?: HierarchyMethod;
  /** The address of the home page. The first page unless given. */
  root?: string;
  corrections?: Correction[];
  /** For `sps` and `sps-ref`: the weight of content against directories, from 0 to 1. */
  lambda?: number;
  /** For `sps-ref`: the weight of the path against siblings, from 0 to 1. */
  gamma?: number;
  onProgress?: OnProgress;
}

/** The paper found this best for both λ and γ. */
const EVEN_WEIGHT = 0.5;

/** Gives each page a parent. The topics come in the pages' order, and always form one tree. */
export function inferHierarchy(pages: Iterable<Page>, options: HierarchyOptions = {}): Topic[] {
  checkOptions(options);
  const summaries = Array.from(pages, (page, index) => {
    options.onProgress?.({ stage: 'Reading pages', done: index + 1 });
    return summarizePage(page);
  });
  return inferFromSummaries(summaries, options);
}

/** `inferHierarchy` for pages that have been summarized already, as they are during a crawl. */
export function inferFromSummaries(summaries: SitePage[], options: HierarchyOptions = {}): Topic[] {
  checkOptions(options);
  const {
    method = 'auto',
    lambda = EVEN_WEIGHT,
    gamma = EVEN_WEIGHT,
    corrections = [],
    onProgress,
  } = options;
  if (summaries.length === 0) return [];
  onProgress?.({ stage: 'Following links', done: 0 });
  const site = readSite(summaries, options.root, corrections);
  const placements =
    method === 'auto'
      ? placeByEvidence(site, onProgress)
      : placeByPaper(site, { method, lambda, gamma, onProgress });
  return topicsOf(site, placements);
}

export function checkOptions({ method, lambda, gamma }: HierarchyOptions): void {
  if (method !== undefined && !HIERARCHY_METHODS.includes(method)) {
    throw new InputError(`There is no method "${method}". Choose one of ${HIERARCHY_METHODS.join(', ')}.`);
  }
  for (const [name, weight] of Object.entries({ lambda, gamma })) {
    if (weight !== undefined && !(weight >= 0 && weight <= 1)) {
      throw new InputError(`The weight ${name} must be a number from 0 to 1, but it is ${weight}.`);
    }
  }
}
