import { cached, groupBy } from '../collections.ts';
import { mean, spread, sum } from '../statistics.ts';
import type { Dataset, Source } from './Dataset.ts';
import type { Finding } from './judgeGroups.ts';
import type { Layout } from '../layout/layoutOf.ts';
import type { SampledSite } from './SampledSite.ts';
import type { SamplePage } from './sample/SamplePage.ts';
import { becomesRow, tryRule, type Trial } from './sample/Trial.ts';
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
    const found = new Map(groupBy(trial.records, ({ page }) => page).map((own) => [own[0].page, own]));
    const recordsOn = (page: SamplePage): Trial['records'] =>
      cached(found, page, () => tryRule(trial.rule, [page]).records);
    const own = groups.map((group) => site.sampleOf(group).filter((page) => recordsOn(page).length > 0));
    const others = site.groups.flatMap((group) => (groups.includes(group) ? [] : [site.sampleOf(group)]));
    const template = describeTemplate(own.map(layoutsOf), others.map(layoutsOf));
    const fitting = (page: SamplePage): Trial['records'] =>
      !template || layoutFits(template, page.layout) ? recordsOn(page) : [];

    const isRow = becomesRow(trial.rule);
    const tallies = site.groups
      .map((group) => ({ size: group.size, pages: site.sampleOf(group).map(fitting) }))
      .filter(({ pages }) => pages.some(({ length }) => length > 0));
    const total = (countOn: (records: Trial['records']) => number): number =>
      Math.round(sum(tallies.map(({ size, pages }) => size * mean(pages.map(countOn)))));
    return {
      rule: { ...trial.rule, template },
      samplePages: spread(trial.pages, SAMPLE_PAGES).map(({ number }) => number),
      pageCount: total(({ length }) => Math.sign(length)),
      count: total((records) => records.filter(isRow).length),
      exact: tallies.every(({ size, pages }) => size === pages.length),
    };
  });
}
