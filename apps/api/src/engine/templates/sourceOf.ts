import { cached } from '../collections.ts';
import { readRecords } from '../extraction/rules/readRecords.ts';
import { countEach, mean, spread, sum } from '../statistics.ts';
import type { Dataset, Source } from './Dataset.ts';
import type { Finding } from './judgeGroups.ts';
import type { Layout } from '../layout/layoutOf.ts';
import type { SampledSite } from './SampledSite.ts';
import type { SamplePage } from './sample/SamplePage.ts';
import { describeTemplate, layoutFits } from '../layout/Template.ts';

type CountedSource = Source & Pick<Dataset, 'count' | 'exact'>;

/** A rule keeps so many pages to be shown on, and learned again from. */
const SAMPLE_PAGES = 5;

const known = new WeakMap<Finding, CountedSource>();

/**
 * A finding's rule, kept off the site's other templates where their markup allows, and what it would give on the
 * whole site. That is counted on every group's sample, so it includes the pages that the rule cannot be kept off.
 */
export function sourceOf(site: SampledSite, finding: Finding): CountedSource {
  return cached(known, finding, () => {
    const { trial, groups } = finding;
    const layoutsOf = (pages: SamplePage[]): Layout[] => pages.map(({ layout }) => layout);
    // Reading a detail page is costly, so none is read twice.
    const counted = countEach(trial.records.map(({ page }) => page));
    const countOn = (page: SamplePage): number =>
      cached(counted, page, () => readRecords(trial.rule, page.index, []).length);
    const own = groups.map((group) => site.sampleOf(group).filter((page) => countOn(page) > 0));
    const others = site.groups.flatMap((group) => (groups.includes(group) ? [] : [site.sampleOf(group)]));
    const template = describeTemplate(own.map(layoutsOf), others.map(layoutsOf));
    const countIfFitting = (page: SamplePage): number =>
      !template || layoutFits(template, page.layout) ? countOn(page) : 0;

    const tallies = site.groups
      .map((group) => ({ size: group.size, counts: site.sampleOf(group).map(countIfFitting) }))
      .filter(({ counts }) => counts.some(Boolean));
    return {
      rule: { ...trial.rule, template },
      samplePages: spread(trial.pages, SAMPLE_PAGES).map(({ number }) => number),
      pageCount: Math.round(sum(tallies.map(({ size, counts }) => size * mean(counts.map(Math.sign))))),
      count: Math.round(sum(tallies.map(({ size, counts }) => size * mean(counts)))),
      exact: tallies.every(({ size, counts }) => size === counts.length),
    };
  });
}
