import { relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { z } from 'zod';
import { InputError } from '../../engine/InputError.ts';
import { isWebAddress } from '../../engine/isWebAddress.ts';
import { STEPS } from '../../engine/steps/parseSteps.ts';
import { RENDER_MODES } from '../../sources/browser/RenderOptions.ts';
import { MAX_CONCURRENCY, SCOPES } from '../../sources/crawling/CrawlSettings.ts';
import { webAddress } from '../../sources/webAddress.ts';
import type { CrawlFlags } from '../input/crawlFlags.ts';
import { STANDARD_INPUT } from '../input/Inputs.ts';

/** The options that decide which pages a harvest gets. None holds a secret, or names a program or a file to write. */
const OPTIONS = z
  .object({
    baseUrl: z.string(),
    maxPages: z.int().min(1),
    network: z.string().array(),
    render: z.enum(RENDER_MODES),
    scope: z.enum(SCOPES),
    include: z.string().array(),
    exclude: z.string().array(),
    maxDepth: z.int().min(0).nullable(),
    sitemaps: z.boolean(),
    concurrency: z.int().min(1).max(MAX_CONCURRENCY),
    delay: z.number().min(0),
    steps: STEPS,
  })
  .partial();

/** A setting that this release does not know is refused, since the harvest would not be the same without it. */
export const SETTINGS = z.strictObject({
  /** Addresses, or paths from the harvest's folder. */
  inputs: z.string().array(),
  ...OPTIONS.shape,
  /** What it was made with, but is never saved. */
  needs: z.enum(['login', 'proxy']).array().default([]),
});

export type Settings = z.infer<typeof SETTINGS>;

const WAYS_TO_GIVE = {
  login: '--cookies, SITELOOM_COOKIES or --header, or in the address',
  proxy: '--proxy or SITELOOM_PROXY',
};

export function settingsOf(folder: string, inputs: string[], flags: CrawlFlags): Settings {
  const saved = inputs.map((input) => {
    if (input === STANDARD_INPUT) return input;
    if (isWebAddress(input)) return webAddress(input);
    return relative(folder, input.startsWith('file://') ? fileURLToPath(input) : input) || '.';
  });
  return { inputs: saved, ...OPTIONS.parse(flags), needs: secretsIn(inputs, flags) };
}

/** The inputs and options of a repeated harvest. Those that are `typed` take the place of the saved ones. */
export function withSettings(
  folder: string,
  settings: Settings | undefined,
  typed: { inputs: string[]; flags: CrawlFlags },
): { inputs: string[]; flags: CrawlFlags } {
  const flags = { ...OPTIONS.parse(settings ?? {}), ...typed.flags };
  if (typed.inputs.length > 0) return { inputs: typed.inputs, flags };

  const wayOut = `Name it after the folder, as in "siteloom run ${folder} https://shop.example/"`;
  if (!settings?.inputs.length) {
    throw new InputError(
      `${folder} does not say what its input was, which Siteloom 0.1.0 did not save. ${wayOut}, with any options of the crawl. They are then saved.`,
    );
  }
  if (settings.inputs.includes(STANDARD_INPUT))
    throw new InputError(`${folder} was harvested from standard input. Give the input again, or - for that.`);
  const inputs = settings.inputs.map((input) => (isWebAddress(input) ? input : resolve(folder, input)));
  const lacking = settings.needs.find((secret) => !secretsIn(inputs, flags).includes(secret));
  if (lacking) {
    throw new InputError(
      `${folder} was harvested with a ${lacking}, which is never saved. Give it with ${WAYS_TO_GIVE[lacking]}.`,
    );
  }
  return { inputs, flags };
}

function secretsIn(inputs: string[], { cookies, header, proxy }: CrawlFlags): Settings['needs'] {
  const addresses = inputs.filter(isWebAddress);
  if (addresses.length === 0) return [];
  const secrets: Settings['needs'] = [];
  if (cookies || header || URL.parse(addresses[0])?.username) secrets.push('login');
  if (proxy) secrets.push('proxy');
  return secrets;
}
