import { z } from 'zod';
import type { Crawl } from '../../database/generated/client.ts';
import type { Transaction } from '../../database/openDatabase.ts';
import { NO_COUNTS, type Counts } from '../../sources/crawling/Frontier.ts';
import type { Credentials } from '../../sources/fetching/Credentials.ts';
import type { Vault } from '../node/Vault.ts';
import { SETTINGS, type StoredSettings } from './storedSettings.ts';

/** A crawl without its start addresses, which are only loaded where they are needed. */
export type CrawlRow = Omit<Crawl, 'urls'>;
export const WITHOUT_URLS = { urls: true } as const;

const COUNTS = z.record(z.string(), z.number());

export function loadCrawl(prisma: Transaction, id: string): Promise<CrawlRow> {
  return prisma.crawl.findUniqueOrThrow({ where: { id }, omit: WITHOUT_URLS });
}

export function countsOf({ counts }: Pick<CrawlRow, 'counts'>): Counts {
  return { ...NO_COUNTS, ...COUNTS.parse(counts) };
}

/** The settings and the login that a crawl fetches with. */
export interface FetchSettings {
  settings: StoredSettings;
  credentials?: Credentials;
}

export async function fetchSettingsOf(
  vault: Vault,
  { id, settings, credentials }: CrawlRow,
): Promise<FetchSettings> {
  return {
    settings: SETTINGS.parse(settings),
    credentials: credentials
      ? await vault.open<Credentials>(id, credentials, 'The crawl’s credentials')
      : undefined,
  };
}
