import { z } from 'zod';
import { InputError } from '../../engine/InputError.ts';
import type { OnProgress } from '../../engine/Progress.ts';
import { KINDS } from '../../engine/reading/kinds.ts';
import { RENDER_MODES } from '../../sources/browser/RenderOptions.ts';
import { MAX_CONCURRENCY, SCOPES } from '../../sources/crawling/CrawlSettings.ts';
import type { FetchFlags } from '../input/fetchFlags.ts';
import type { FetchOptions } from './options.ts';

const TEXTS = z.array(z.string());

const FETCHING = z.strictObject({
  network: TEXTS,
  cookies: z.string(),
  headers: z.record(z.string(), z.string()),
  proxy: z.url({ protocol: /^https?$/ }),
  render: z.enum(RENDER_MODES),
  browser: z.string(),
});

export const READ_OPTIONS = FETCHING.extend({ kind: z.enum(KINDS), fields: TEXTS }).partial();

export const HARVEST_OPTIONS = FETCHING.extend({
  maxPages: z.int().min(1),
  maxDepth: z.int().min(0),
  scope: z.enum(SCOPES),
  include: TEXTS,
  exclude: TEXTS,
  sitemaps: z.boolean(),
  concurrency: z.int().min(1).max(MAX_CONCURRENCY),
  delay: z.number().min(0),
  onProgress: z.custom<OnProgress>((value) => typeof value === 'function'),
  signal: z.instanceof(AbortSignal),
}).partial();

/** A program's options, checked, as the command line's pipeline takes them. */
export function flagsOf<Options extends FetchOptions>(
  schema: z.ZodType<Options>,
  options: NoInfer<Options>,
): Options & FetchFlags {
  // One that is undefined would take the place of its default.
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  const { data, error } = schema.safeParse(Object.fromEntries(given));
  if (error) {
    const [{ path, message }] = error.issues;
    throw new InputError(
      `${path.length > 0 ? `The option "${path.join('.')}"` : 'An option'} is wrong. ${message}.`,
    );
  }
  const header = Object.entries(data.headers ?? {}).map(([name, value]) => `${name}: ${value}`);
  return { ...data, header, isUntrusted: data.network !== undefined };
}
