import { validateHeaderName, validateHeaderValue } from 'node:http';
import { unescape } from 'node:querystring';
import { InputError, LimitError } from '../../engine/InputError.ts';

/** How the error of a crawl that has lost its login begins. */
export const LOST_LOGIN = 'The login has expired or is wrong';

export const PASSWORD_IN_ADDRESS = 'The form would write the password into an address, so it is not sent.';

/** What signs requests in, and the one origin that may see it. */
export interface Credentials {
  origin: string;
  /** With names in lower case. Cookies and basic authentication are among them. */
  headers: [name: string, value: string][];
  /** What the steps of a login fill in. */
  formPassword?: string;
}

export interface TypedCredentials {
  cookies?: string | null;
  headers?: { name: string; value: string }[] | null;
  username?: string | null;
  password?: string | null;
  formPassword?: string | null;
}

/** These say how a request travels, and whether an answer can be read. They are the client's to set. */
const RESERVED_HEADERS =
  /^(host|connection|keep-alive|upgrade|expect|te|range|content-length|transfer-encoding|accept-encoding|(proxy|if)-.*)$/;
const COOKIE = /^[^\s"=]*(=[^\t]*)?$/;
/** The most text in all the headers. Servers commonly refuse less than this already. */
const MAX_CHARACTERS = 32_000;

/** Checks what someone typed for the site at `url`, which may itself hold a name and password. No error repeats a secret. */
export function credentialsFor(url: string, typed: TypedCredentials = {}): Credentials | undefined {
  const { origin, username, password } = new URL(url);
  const basic = typed.username
    ? `${typed.username}:${typed.password ?? ''}`
    : username && unescape(`${username}:${password}`);
  if (typed.password && !typed.username) throw new InputError('Give a user name with the password.');

  const headers = new Map(
    (typed.headers ?? []).map(({ name, value }) => [name.trim().toLowerCase(), value.trim()]),
  );
  if (typed.cookies?.trim()) headers.set('cookie', cookieHeaderOf(typed.cookies));
  if (basic) headers.set('authorization', basicAuthorization(basic));

  const formPassword = typed.formPassword?.toWellFormed() || undefined;
  if ([...headers, formPassword].flat().join('').length > MAX_CHARACTERS) {
    throw new LimitError(`The credentials can have at most ${MAX_CHARACTERS} characters.`);
  }
  for (const [name, value] of headers) checkHeader(name, value);
  return headers.size > 0 || formPassword ? { origin, headers: [...headers], formPassword } : undefined;
}

/** Whether `url` is on the very host and port, or is the HTTPS form of a site that was typed with HTTP. */
export function mayReceive({ origin }: Credentials, url: string): boolean {
  return url.startsWith(`${origin}/`) || url.startsWith(`${origin.replace(/^http:/, 'https:')}/`);
}

/** A password as an address, a form or JSON would have it. */
export function spellingsOf(password: string): string[] {
  const inForm = new URLSearchParams({ '': password }).toString().slice(1);
  return [password, encodeURIComponent(password), inForm, JSON.stringify(password).slice(1, -1)];
}

export function basicAuthorization(nameAndPassword: string): string {
  return `Basic ${Buffer.from(nameAndPassword).toString('base64')}`;
}

/** A browser's export of its cookies is refused: sent as it stands, it would show one site those of all the others. */
function cookieHeaderOf(pasted: string): string {
  const pairs = pasted
    .trim()
    .replace(/^(["'])(.*)\1$/s, '$2')
    .replace(/^cookie[:\s]/i, '')
    .split(/[;\r\n]/)
    .flatMap((pair) => pair.trim() || []);
  if (pasted.includes('=') && pairs.every((pair) => COOKIE.test(pair))) return pairs.join('; ');
  throw new InputError(
    'Give the cookies as in a Cookie header, "a=1; b=2", and not as a file, a table or a command.',
  );
}

function checkHeader(name: string, value: string): void {
  try {
    validateHeaderName(name);
    validateHeaderValue(name, value);
  } catch {
    throw new InputError(
      'A header or cookie holds a character that HTTP does not allow there. Paste it again.',
    );
  }
  if (RESERVED_HEADERS.test(name))
    throw new InputError(`The header "${name}" is the crawler's to set. Leave it out.`);
}
