// Tells lists from detail pages, and both from pages that hold no dataset.

import { withoutAnchor } from '../fragments.ts';
import { discover, type DiscoverOptions } from '../extraction/discover.ts';
import { subjectOf } from '../extraction/rules/readStandard.ts';
import type { OnProgress } from '../Progress.ts';
import { mean, share, spread } from '../statistics.ts';
import { tidyRule } from './columns/tidyRule.ts';
import { isNavigation } from './columns/whereabouts.ts';
import type { SampledSite } from './SampledSite.ts';
import type { Group } from './surveySite.ts';
import { tryRule, WELL_FILLED, type Trial, type TriedColumn } from './sample/Trial.ts';
import { areRunningText, withShortContent } from './sample/workload.ts';
import {
  addsToAList,
  describesThings,
  fieldsOf,
  hasPriceOrDate,
  isRegular,
  saysMuchOfOneThing,
  standsAlone,
  wellFilled,
} from './worth.ts';

/** A rule that gives a dataset, and the groups whose pages it is for. It was made on the first. */
export interface Finding {
  trial: Trial;
  groups: Group[];
}

/** Fewer pages cannot show what varies between them. */
const MIN_DETAIL_PAGES = 3;
/** Another group is a variant of the template if the rule finds this share of its fields there. */
const VARIANT_FILL = 0.75;
/** So many pages of another group are tried. */
const TRIED_PAGES = 4;
/** A rule for running text is made from so many pages, since its template labels few things. */
const TEXT_PAGES = 6;

export function judgeGroups(
  site: SampledSite,
  onProgress?: OnProgress,
): { lists: Finding[]; details: Finding[] } {
  const lists: Finding[] = [];
  const details: Finding[] = [];
  const pageTrials = new Map<Group, Trial>();
  for (const [done, group] of site.groups.entries()) {
    onProgress?.({ stage: 'Looking for datasets', done, total: site.groups.length });
    const related = details.find((detail) => isVariant(site, group, detail));
    if (related) {
      related.groups.push(group);
      continue;
    }
    const isText = areRunningText(site.sampleOf(group));
    const areTooFew = group.size < MIN_DETAIL_PAGES;
    if (isText && areTooFew) continue;
    let trial = discoverIn(site, group, areTooFew ? 'lists' : isText ? 'pages' : undefined);
    if (trial?.rule.records.kind === 'page') {
      pageTrials.set(group, trial);
      const fitsMost = trial.pages.length > site.sampleOf(group).length / 2;
      if (fitsMost && describesThings(trial)) {
        details.push({ trial, groups: [group] });
        continue;
      }
      trial = isText ? undefined : discoverIn(site, group, 'lists');
    }
    if (!trial || !isListOfThings(site, trial, group)) continue;
    const same = lists.find((list) => findsTheSame(list.trial, trial));
    if (same) same.groups.push(group);
    else lists.push({ trial, groups: [group] });
  }

  // Pages that are mostly prose, reviews or replies are records all the same if a list leads to them,
  // or they say enough besides.
  const leadsTo = (list: Finding, group: Group): boolean => linkTo(site, list.trial, [group]) !== undefined;
  const isIndex = (group: Group): boolean =>
    details.some((detail) => leadsToMost(group, detail)) ||
    lists.some(
      (list) =>
        list.groups.includes(group) && site.groups.some((other) => other !== group && leadsTo(list, other)),
    );
  for (const group of site.groups) {
    if (group.size < MIN_DETAIL_PAGES || details.some(({ groups }) => groups.includes(group))) continue;
    if (isIndex(group)) continue;
    const trial = pageTrials.get(group) ?? discoverIn(site, group, 'pages');
    const isListed = lists.some((list) => !list.groups.includes(group) && leadsTo(list, group));
    // Pages that list products are none themselves, though their items have no links to show it.
    const listsProducts = lists.some(
      (list) =>
        list.groups.includes(group) && list.trial.rule.kind === 'product' && trial?.rule.kind === 'product',
    );
    if (!isListed && listsProducts) continue;
    if (trial && (isListed ? addsToAList(trial) : saysMuchOfOneThing(trial)))
      details.push({ trial, groups: [group] });
  }

  const isWanted = (list: Finding): boolean =>
    details.some(({ groups }) => linkTo(site, list.trial, groups)) ||
    (standsAlone(list.trial) && !site.groups.some((group) => isIndex(group) && leadsTo(list, group)));
  return { lists: lists.filter(isWanted), details };
}

/** The column whose links lead to these groups, if most of those that lead to any page of the site do. */
export function linkTo(site: SampledSite, { columns }: Trial, groups: Group[]): TriedColumn | undefined {
  return columns.find(({ kind, slot, texts, fill }) => {
    if (kind !== 'link' || slot.multiple || fill < WELL_FILLED) return false;
    const links = texts.filter((url) => site.templateAt(url) !== undefined);
    const pages = new Set(links.map(withoutAnchor));
    const isToGroups = (url: string): boolean =>
      groups.some(({ template }) => template === site.templateAt(url));
    return pages.size >= Math.max(2, new Set(links).size * WELL_FILLED) && share(links, isToGroups) > 0.5;
  });
}

function discoverIn(site: SampledSite, group: Group, only?: DiscoverOptions['only']): Trial | undefined {
  const pages = site.sampleOf(group);
  const shortened =
    only === 'pages' && areRunningText(pages) ? spread(pages, TEXT_PAGES).map(withShortContent) : pages;
  const rule = discover(shortened, { limit: 1, only }).at(0);
  return rule && tidyRule(rule, pages, (url) => site.templateAt(url) === group.template);
}

/** A menu is on other templates' pages too, and "related" items lead to pages like their own. */
function isListOfThings(site: SampledSite, trial: Trial, group: Group): boolean {
  const isMenu = !hasPriceOrDate(trial) && share(trial.records, ({ excerpt }) => isNavigation(excerpt)) > 0.5;
  if (isMenu || !isRegular(trial)) return false;
  const rowsOn = ({ records }: Trial, page: number): string =>
    records.flatMap((record) => (record.page.number === page ? record.excerpt.text : [])).join();
  const own = trial.pages.map(({ number }) => rowsOn(trial, number));
  const others = tryRule(
    trial.rule,
    site.groups.flatMap((other) => (other === group ? [] : site.sampleOf(other, 2))),
  );
  const elsewhere = others.pages.filter(({ number }) => own.includes(rowsOn(others, number)));
  const isAmongSiblings =
    trial.pages.length > site.sampleOf(group).length / 2 && linkTo(site, trial, [group]) !== undefined;
  return elsewhere.length < 2 && !(own.length > 2 && new Set(own).size === 1) && !isAmongSiblings;
}

/** Whether a group's pages link to most of the things that were found, as their lists do. */
function leadsToMost(group: Group, { groups: [main] }: Finding): boolean {
  return main.size >= 2 * group.size && (group.reach.get(main.template)?.length ?? 0) > main.size / 2;
}

function isVariant(site: SampledSite, group: Group, finding: Finding): boolean {
  const { trial } = finding;
  const pages = site.sampleOf(group, TRIED_PAGES);
  // A list of products has a title, a picture and a price too, so the standard columns alone prove nothing.
  const { kind = 'other' } = trial.rule;
  const ofKind = kind === 'other' ? undefined : share(pages, ({ index }) => subjectOf(index).kind === kind);
  if (ofKind === 0) return false;
  if ((ofKind ?? 0) > 0.5 && group.size >= MIN_DETAIL_PAGES && !leadsToMost(group, finding)) return true;
  const tried = tryRule(trial.rule, pages);
  const fields = fieldsOf(trial);
  const usual = (fields.length > 1 ? fields : wellFilled(trial)).map((column) =>
    trial.columns.indexOf(column),
  );
  const found = mean(
    usual.map((index) => Math.min(1, tried.columns[index].fill / trial.columns[index].fill)),
  );
  return (found * tried.pages.length) / pages.length >= VARIANT_FILL;
}

/** Whether the first's rule finds the other's records, with as much in them. */
function findsTheSame(trial: Trial, other: Trial): boolean {
  const tried = tryRule(trial.rule, other.pages);
  const starts = ({ records }: Trial): string[] =>
    records.map(({ page, excerpt }) => `${page.number} ${excerpt.range.from}`);
  const found = new Set(starts(tried));
  const fillOf = ({ columns }: Trial): number => mean(columns.map(({ fill }) => fill));
  return (
    share(starts(other), (start) => found.has(start)) >= VARIANT_FILL &&
    fillOf(tried) >= VARIANT_FILL * fillOf(trial)
  );
}
