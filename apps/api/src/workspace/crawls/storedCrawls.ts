import { z } from 'zod';
import type { Crawl } from '../../database/generated/client.ts';
import type { Transaction } from '../../database/openDatabase.ts';
import { STEPS } from '../../engine/steps/parseSteps.ts';
import { NO_STEPS, type Steps } from '../../engine/steps/Step.ts';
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

export function stepsOf({ steps }: Pick<CrawlRow, 'steps'>): Steps {
  return STEPS.parse(steps ?? NO_STEPS);
}

/** The settings, the login and the steps that a crawl fetches with. */
export interface FetchSettings {
  settings: StoredSettings;
  credentials?: Credentials;
  steps?: Steps & { start: string };
}

export async function fetchSettingsOf(vault: Vault, row: CrawlRow): Promise<FetchSettings> {
  return {
    settings: SETTINGS.parse(row.settings),
    credentials: await credentialsOf(vault, row),
    steps: { ...stepsOf(row), start: row.url },
  };
}

/** The same, for work that visits addresses of its own choosing: it signs in, and takes no other steps. */
export async function signInSettingsOf(vault: Vault, row: CrawlRow): Promise<FetchSettings> {
  return { ...(await fetchSettingsOf(vault, row)), steps: { ...stepsOf(row), main: [], start: row.url } };
}

export async function credentialsOf(
  vault: Vault,
  { id, credentials }: Pick<CrawlRow, 'id' | 'credentials'>,
): Promise<Credentials | undefined> {
  return credentials ? vault.open<Credentials>(id, credentials, 'The crawl’s credentials') : undefined;
}
