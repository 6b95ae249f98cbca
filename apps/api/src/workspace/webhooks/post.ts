import { STATUS_CODES } from 'node:http';
import { Webhook as Signer } from 'standardwebhooks';
import type { DeliveryRow, WebhookRow } from '../../database/rows.ts';
import { storable } from '../../database/storable.ts';
import { InputError } from '../../engine/InputError.ts';
import type { Workspace } from '../node/Workspace.ts';

/** The least that the Standard Webhooks specification advises. */
export const TIMEOUT_SECONDS = 15;

/** What is kept encrypted. A chat service's address is all that it takes to post there. */
export interface Receiver {
  url: string;
  /** From a name and password in the address. */
  headers: [name: string, value: string][];
  secret: string;
}

/** One signed request, through the address guard. Only a 2xx counts, and the answer's body is never read. */
export async function post(
  { vault, web }: Workspace,
  webhook: WebhookRow,
  { id, body }: DeliveryRow,
  signal: AbortSignal,
): Promise<Pick<DeliveryRow, 'status' | 'error'>> {
  try {
    const { url, headers, secret } = await vault.open<Receiver>(
      webhook.id,
      webhook.sealed,
      'The webhook’s address and secret',
    );
    const now = new Date();
    const { ok, status } = await web.fetcher.getOnce(url, {
      body,
      signal,
      timeoutSeconds: TIMEOUT_SECONDS,
      accepts: () => false,
      headers: {
        ...Object.fromEntries(headers),
        'user-agent': 'Siteloom-Webhooks',
        accept: '*/*',
        'content-type': 'application/json',
        'webhook-id': id,
        'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
        'webhook-signature': new Signer(secret).sign(id, now, body),
      },
    });
    const advice =
      status >= 300 && status < 400 ? ' Redirects are not followed: give the final address.' : '';
    return {
      status,
      error: ok
        ? null
        : `The receiver answered ${status} (${STATUS_CODES[status] ?? 'an unknown status'}).${advice}`,
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { status: null, error: storable(error.message) };
  }
}
