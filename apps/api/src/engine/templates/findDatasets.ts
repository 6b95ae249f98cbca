// For pages that are all in memory. A larger site is surveyed from its profiles, and only the wanted pages are read again.

import { readMarkup } from '../html/index.ts';
import type { Page } from '../Page.ts';
import type { Dataset } from './Dataset.ts';
import { groupByTemplate } from '../layout/groupByTemplate.ts';
import { layoutOf } from '../layout/layoutOf.ts';
import { proposeDatasets, type ProposeOptions } from './proposeDatasets.ts';
import { profilePage, sortPages } from './sortPages.ts';
import { surveySite } from './surveySite.ts';

/** The datasets of a site, the fullest first, each with a rule that is ready to run on all of its pages. */
export function findDatasets(pages: Page[], options?: ProposeOptions): Dataset[] {
  const profiles = pages.map(profilePage);
  const survey = surveySite(sortPages(profiles), (page) => profiles[page].links);
  return proposeDatasets(survey, new Map(survey.wanted.map((index) => [index, pages[index]])), options);
}

/** The number of each page's template: from 1, the commonest first, or 0 for a page that was left over. */
export function findTemplates(pages: Iterable<Page>): number[] {
  return groupByTemplate(Array.from(pages, ({ html }) => layoutOf(readMarkup(html))));
}
