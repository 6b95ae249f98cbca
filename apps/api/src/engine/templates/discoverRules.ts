import { discover, MAX_TRAINING_PAGES, type DiscoverOptions } from '../extraction/discover.ts';
import type { Rule } from '../extraction/rules/Rule.ts';
import { selectSlot } from '../extraction/rules/slots.ts';
import type { Page } from '../Page.ts';
import { spread } from '../statistics.ts';
import { chooseColumns, repeats } from './columns/chooseColumns.ts';
import { isLabelled } from './columns/whereabouts.ts';
import { withoutOtherThings } from './columns/withoutOtherThings.ts';
import { groupByTemplate } from '../layout/groupByTemplate.ts';
import { readSamplePage, type SamplePage } from './sample/SamplePage.ts';
import { tryRule } from './sample/Trial.ts';

/** So many pages are sorted into templates. */
const MAX_SORTED_PAGES = 5 * MAX_TRAINING_PAGES;
const MIN_FILL = 0.4;

/**
 * Discovery on pages as people bring them. Of several templates it takes the commonest, and of the hundreds of things
 * that vary between detail pages it selects those that are about the page's own subject.
 */
export function discoverRules(pages: Page[], options: DiscoverOptions = {}): Rule[] {
  if (pages.length < 2 || options.only === 'variants') return discover(pages, options);
  const sample = ofCommonestTemplate(spread(pages, MAX_SORTED_PAGES).map(readSamplePage));
  return discover(sample, options).map((rule) =>
    rule.records.kind === 'page' ? withOwnColumns(rule, spread(sample, MAX_TRAINING_PAGES)) : rule,
  );
}

function ofCommonestTemplate(pages: SamplePage[]): SamplePage[] {
  const templates = groupByTemplate(pages.map(({ layout }) => layout));
  const alike = pages.filter((_, index) => templates[index] === 1);
  return alike.length > 1 ? alike : pages;
}

function withOwnColumns(rule: Rule, pages: SamplePage[]): Rule {
  const isSibling = (url: string): boolean => pages.some((page) => page.url === url);
  const trial = tryRule(withoutOtherThings(tryRule(rule, pages), isSibling), pages);
  const chosen = chooseColumns(trial);
  // However many facts a page labels, none is left out.
  for (const column of trial.columns) {
    const isNew = !chosen.some(({ texts }) => repeats(column.texts, texts));
    if (isNew && column.fill >= MIN_FILL && isLabelled(column)) chosen.push(column);
  }
  if (chosen.length === 0) return rule;
  return trial.columns.reduce(
    (own, column) => selectSlot(own, column.slot.id, chosen.includes(column)),
    trial.rule,
  );
}
