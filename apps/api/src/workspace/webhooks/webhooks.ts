import { randomBytes, randomUUID } from 'node:crypto';
import type { Transaction } from '../../database/openDatabase.ts';
import type { DeliveryRow, WebhookRow } from '../../database/rows.ts';
import { storableJson } from '../../database/storable.ts';
import { InputError, LimitError } from '../../engine/InputError.ts';
import { credentialsFor } from '../../sources/fetching/Credentials.ts';
import { webAddress } from '../../sources/webAddress.ts';
import { inProject } from '../node/inProject.ts';
import type { Actor } from '../node/Workspace.ts';
import { planRun } from '../records/runs/planRun.ts';
import { openRule } from '../rules/storedRules.ts';
import { queueDelivery } from './deliveries.ts';
import { parseFilter, type AskedFilter } from './Filter.ts';
import { subjectOf } from './messages.ts';
import type { Receiver } from './post.ts';

const MAX_WEBHOOKS = 20;
const LONGEST_URL = 2000;
const SECRET_BYTES = 32;
const MAX_PENDING_TESTS = 10;

export type NewWebhook = WebhookRow & { secret: string };

export interface AskedWebhook {
  url: string;
  ruleId?: string | null;
  filter?: AskedFilter | null;
}

/** `alongside` is a write that is made if and only if the webhook is. */
export async function createWebhook(
  actor: Actor,
  { url: typed, ruleId, filter: asked }: AskedWebhook,
  alongside?: (transaction: Transaction) => Promise<void>,
): Promise<NewWebhook> {
  const { projectId, workspace } = actor;
  const { prisma, vault, web, publicUrl } = workspace;
  const plan = ruleId ? await planRun(prisma, await openRule(prisma, ruleId)) : undefined;
  const filter = JSON.parse(storableJson(parseFilter(asked ?? {}, plan?.columns)));
  const receiver = receiverAt(typed.trim());
  await web.fetcher.checkAllowed(receiver.url);
  const id = randomUUID();
  const data = {
    id,
    projectId,
    ruleId,
    filter,
    publicUrl,
    host: new URL(receiver.url).host,
    sealed: await vault.seal(id, receiver),
  };
  return inProject(actor)(async (transaction) => {
    if ((await transaction.webhook.count({ where: { projectId } })) >= MAX_WEBHOOKS)
      throw new LimitError(`A project can have at most ${MAX_WEBHOOKS} webhooks. Delete one first.`);
    await alongside?.(transaction);
    return { ...(await transaction.webhook.create({ data })), secret: receiver.secret };
  });
}

export function sendTest(actor: Actor, webhookId: string): Promise<DeliveryRow> {
  const type = 'webhook.test';
  return inProject(actor)(async (transaction) => {
    if (
      (await transaction.delivery.count({ where: { webhookId, type, state: 'PENDING' } })) >=
      MAX_PENDING_TESTS
    )
      throw new LimitError(`${MAX_PENDING_TESTS} tests have not arrived yet. Send one of those again.`);
    const { data, name } = await subjectOf(transaction, actor.projectId);
    const text = `This is a test from the Siteloom project ${name}.`;
    return queueDelivery(actor.workspace, transaction, webhookId, { type, text, data });
  });
}

/** No error repeats the address, which may be a secret. */
function receiverAt(typed: string): Receiver {
  if (typed.length > LONGEST_URL) throw new LimitError(`"url" can have at most ${LONGEST_URL} characters.`);
  if (!/^https?:$/.test(URL.parse(typed)?.protocol ?? ''))
    throw new InputError('"url" must be an address that starts with https:// or http://.');
  return {
    url: webAddress(typed),
    headers: credentialsFor(typed)?.headers ?? [],
    secret: `whsec_${randomBytes(SECRET_BYTES).toString('base64')}`,
  };
}
