import { InputError } from '../../engine/InputError.ts';
import type { Ask } from '../../mcp/ServerSites.ts';

/** Asks the API of the server at `origin`. No redirect is followed, so the token goes nowhere else. */
export function askServer(origin: string, token: string): Ask {
  return async (query, variables) => {
    const response = await fetch(`${origin}/graphql`, {
      method: 'POST',
      redirect: 'manual',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: JSON.stringify({ query, variables }),
    }).catch(() => {
      throw new InputError(`The server at ${origin} cannot be reached. Check that it is running.`);
    });
    const { data, errors } = await response.json().then(Object, () => ({}));
    if (errors) throw new InputError(errors[0].message);
    if (data) return data;
    throw new InputError(`${origin} answered ${response.status}, and not as Siteloom does. Check --server.`);
  };
}
