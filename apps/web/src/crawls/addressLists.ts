import type { AddressList, CrawlFragment } from '../generated/operations.ts';

export interface ListTab {
  list: AddressList;
  /** In the screen's address. */
  slug: string;
  label: string;
  count: keyof Omit<CrawlFragment['counts'], '__typename'>;
  about: string;
}

export const ADDRESS_LISTS: ListTab[] = [
  {
    list: 'FAILED',
    slug: 'failed',
    label: 'Failed',
    count: 'failed',
    about:
      'These could not be fetched, or looked like an error. A page that was stored before is kept as it was.',
  },
  {
    list: 'INCOMPLETE',
    slug: 'incomplete',
    label: 'Incomplete',
    count: 'incomplete',
    about: 'These are stored, but may lack what their scripts add.',
  },
  {
    list: 'SKIPPED',
    slug: 'left',
    label: 'Left out',
    count: 'skipped',
    about: 'These were left out on purpose.',
  },
  {
    list: 'FILE',
    slug: 'files',
    label: 'Other files',
    count: 'files',
    about: 'These are not web pages, and were not downloaded.',
  },
  {
    list: 'ALIAS',
    slug: 'merged',
    label: 'Merged',
    count: 'aliases',
    about: 'These redirect to a page, or repeat one.',
  },
  {
    list: 'QUEUED',
    slug: 'queued',
    label: 'Queued',
    count: 'queued',
    about: 'These are still to be visited.',
  },
];
