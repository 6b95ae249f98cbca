import { z } from 'zod';
import { storable } from '../../database/storable.ts';
import { InputError, LimitError } from '../../engine/InputError.ts';
import { RENDER_MODES } from '../../sources/browser/RenderOptions.ts';
import { MAX_CONCURRENCY, SCOPES, USUAL_SETTINGS } from '../../sources/crawling/CrawlSettings.ts';

export const MAX_PAGES = 1_000_000;
export const MAX_URLS = 50_000;
const MAX_PATTERNS = 200;
const LONGEST_DELAY_SECONDS = 3600;

export const SETTINGS = z.object({
  scope: z.enum(SCOPES),
  include: z.array(z.string().transform(storable)),
  exclude: z.array(z.string().transform(storable)),
  maxDepth: z.number().nullable(),
  maxPages: z.number(),
  sitemaps: z.boolean(),
  concurrency: z.number(),
  delaySeconds: z.number(),
  render: z.enum(RENDER_MODES),
  assets: z.boolean(),
});

export type StoredSettings = z.infer<typeof SETTINGS>;

export const USUAL_STORED_SETTINGS: StoredSettings = { ...USUAL_SETTINGS, assets: true };

/** `settings`, with those of `changes` that are given. One that is out of range is refused. */
export function changedSettings(
  settings: StoredSettings,
  changes: { [Name in keyof StoredSettings]?: StoredSettings[Name] | null },
): StoredSettings {
  const given = Object.entries(changes).filter(([, value]) => value !== null && value !== undefined);
  const changed = SETTINGS.parse({ ...settings, ...Object.fromEntries(given) });
  checkRange('maxPages', changed.maxPages, 1, MAX_PAGES);
  checkRange('maxDepth', changed.maxDepth ?? 0, 0, MAX_PAGES);
  checkRange('concurrency', changed.concurrency, 1, MAX_CONCURRENCY);
  checkRange('delaySeconds', changed.delaySeconds, 0, LONGEST_DELAY_SECONDS);
  if (changed.include.length + changed.exclude.length > MAX_PATTERNS) {
    throw new LimitError(`A crawl can have at most ${MAX_PATTERNS} patterns.`);
  }
  return changed;
}

export function checkRange(name: string, value: number, least: number, most: number): void {
  if (value < least) throw new InputError(`"${name}" must be at least ${least}.`);
  if (value > most) throw new LimitError(`"${name}" can be at most ${most}.`);
}
