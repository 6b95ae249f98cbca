import { z } from 'zod';
import { withPageNumber } from '../../engine/fragments.ts';
import { InputError } from '../../engine/InputError.ts';
import { isWebAddress } from '../../engine/isWebAddress.ts';
import { isAssetType, MAX_ASSET_BYTES } from '../assetTypes.ts';
import { parseJson, type Json } from '../json/Json.ts';
import { jsonToXml } from '../json/jsonToXml.ts';
import { listIn } from '../json/listIn.ts';
import { MAX_PAGE_BYTES } from '../limits.ts';
import { parseContentType } from '../mediaTypes.ts';
import type { RawPage } from '../RawPage.ts';
import { webAddress } from '../webAddress.ts';
import type { ArchiveListener } from './splitWarc.ts';

const PAIRS = z.array(z.object({ name: z.string(), value: z.string().default('') })).default([]);
const ENTRY = z.object({
  request: z.object({
    method: z.string().default('GET'),
    url: z.string(),
    headers: PAIRS,
    cookies: PAIRS,
    postData: z.object({ text: z.string().default(''), params: PAIRS }).optional(),
  }),
  response: z.object({
    status: z.number(),
    headers: PAIRS,
    cookies: PAIRS,
    redirectURL: z.string().nullish(),
    content: z
      .object({ mimeType: z.string().nullish(), text: z.string().nullish(), encoding: z.string().nullish() })
      .default({}),
  }),
});
const HAR = z.object({ log: z.object({ entries: z.array(ENTRY) }) });
type Entry = z.infer<typeof ENTRY>;

const SECRET_NAME =
  /auth(?!or(?!iz))|pass(word|wd|$)|pwd|secret|sess|csrf|xsrf|signature|credential|api[-_]?key|^(key|sig|sid|jwt|token)$|(access|refresh|id|api|user|security)[-_]?token/i;
/** A shorter value could be on a page by chance. */
const SHORTEST_SECRET = 6;
const SHORTEST_COOKIE = 16;
const REMOVED = '[removed]';

export function isHar(json: Json): boolean {
  return z.object({ log: z.object({ entries: z.array(z.unknown()) }) }).safeParse(json).success;
}

/**
 * The pages and the lists of JSON in a browser's record of its traffic. Nothing of a request is kept but its address,
 * and what signed the requests in is taken out of that and of every reply.
 */
export async function* splitHar(
  name: string,
  json: Json,
  listener?: ArchiveListener,
): AsyncGenerator<RawPage> {
  const parsed = HAR.safeParse(json);
  if (!parsed.success)
    throw new InputError(
      `${name} is not a whole HAR file: ${parsed.error.issues[0].path.join('.')} is wrong or missing.`,
    );
  const entries = parsed.data.log.entries.filter(
    ({ request }) => isWebAddress(request.url) && URL.parse(request.url),
  );
  const secrets = [...new Set(entries.flatMap(secretsOf))].sort((one, other) => other.length - one.length);
  const conceal = (text: string): string =>
    secrets.reduce((rest, secret) => rest.replaceAll(secret, REMOVED), text);
  /** One address may answer many different posts, which are numbered as the pages of a list are. */
  const posts = new Map<string, number>();
  let count = 0;

  for (const { request, response } of entries) {
    const { text, mimeType, encoding } = response.content;
    const { mediaType, charset } = parseContentType(mimeType);
    const address = withoutSecrets(request.url, secrets);
    const place = `${name}, ${address}`;
    const target = response.redirectURL && URL.parse(response.redirectURL, request.url)?.href;
    const redirect = target && isWebAddress(target) ? withoutSecrets(target, secrets) : undefined;
    // A 304 stands for the page in the browser's cache, and a 0 for a request that it gave up.
    if (request.method === 'GET' && response.status > 0)
      listener?.onAnswer(address, response.status === 304 ? 200 : response.status, redirect);
    if (response.status !== 200 && response.status !== 304) continue;
    const isPage = /html/.test(mediaType);
    if (!text) {
      if (isPage && response.status === 200)
        yield { place, kind: 'unreadable', fault: 'The browser did not save its content.' };
      continue;
    }
    const bytes = Buffer.from(text, encoding === 'base64' ? 'base64' : 'utf8');
    if (isAssetType(mediaType) && bytes.length <= MAX_ASSET_BYTES)
      await listener?.onAsset?.({ url: address, mediaType, bytes });
    if (!isPage && !mediaType.endsWith('json')) continue;
    const { decodeMarkup } = await import('../decodeMarkup.ts');
    const source = encoding === 'base64' && isPage ? decodeMarkup(bytes, charset) : bytes.toString();
    const html = isPage ? source : listAsXml(source);
    if (html === undefined) continue;
    const number = request.method === 'GET' ? 1 : (posts.get(address) ?? 0) + 1;
    if (request.method !== 'GET') posts.set(address, number);
    count++;
    yield bytes.length > MAX_PAGE_BYTES
      ? { place, kind: 'oversized' }
      : { place, kind: 'utf8', url: withPageNumber(address, number), bytes: Buffer.from(conceal(html)) };
  }
  if (count === 0)
    throw new InputError(`${name} holds no page and no list of JSON. Save it again, with its content.`);
}

/** JSON with no list is a setting, a profile or a token. */
function listAsXml(text: string): string | undefined {
  try {
    const json = parseJson(text);
    return listIn(json).length > 0 ? jsonToXml(json) : undefined;
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

function secretsOf({ request, response }: Entry): string[] {
  const headers = [...request.headers, ...response.headers];
  const posted = request.postData?.text ?? '';
  const pairs = [
    ...[...headers, ...(request.postData?.params ?? [])].map(({ name, value }) => [name, value]),
    ...new URL(request.url).searchParams,
    ...new URLSearchParams(posted),
    ...Array.from(posted.matchAll(/"([\w-]+)"\s*:\s*"([^"]*)"/g), ([, name, value]) => [name, value]),
  ];
  const named = pairs
    .filter(([name]) => SECRET_NAME.test(name) && !/^(:|access-control-|www-)/i.test(name))
    .map(([, value]) => value.replace(/^(Bearer|Basic|Token) /i, ''));
  const cookies = [
    ...[...request.cookies, ...response.cookies].map(({ value }) => value),
    ...headers
      .filter(({ name }) => /^(set-)?cookie$/i.test(name))
      .flatMap(({ name, value }) =>
        value.split(';', /^set/i.test(name) ? 1 : undefined).map((pair) => pair.slice(pair.indexOf('=') + 1)),
      ),
  ];
  return [
    ...named.filter((value) => value.length >= SHORTEST_SECRET && !/^[a-z]+$/.test(value)),
    ...cookies.filter((value) => value.length >= SHORTEST_COOKIE && !isWebAddress(value)),
  ];
}

function withoutSecrets(address: string, secrets: string[]): string {
  const url = new URL(webAddress(address));
  for (const [name, value] of [...url.searchParams]) {
    if (SECRET_NAME.test(name) || secrets.includes(value)) url.searchParams.delete(name);
  }
  return secrets.reduce((rest, secret) => rest.replaceAll(secret, 'removed'), url.href);
}
