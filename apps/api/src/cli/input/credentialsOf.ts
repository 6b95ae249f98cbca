import { InputError } from '../../engine/InputError.ts';
import { credentialsFor, type Credentials } from '../../sources/fetching/Credentials.ts';
import type { FetchFlags } from './fetchFlags.ts';

/** The login that was typed, which is for the site of `url` alone. */
export function credentialsOf(
  url: string,
  { cookies, header = [], steps }: FetchFlags,
): Credentials | undefined {
  const headers = header.map((line) => {
    const [name, value] = line.split(/:(.*)/s);
    if (value === undefined) throw new InputError('Give --header as "Name: value".');
    return { name, value };
  });
  const formPassword = steps?.login.some(({ password }) => password)
    ? process.env.SITELOOM_PASSWORD
    : undefined;
  return credentialsFor(url, { cookies, headers, formPassword });
}
