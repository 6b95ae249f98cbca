// A delivery's row says how it stands. Its entry in the queue says when it is tried next, and is written with the row.

import type { Transaction } from '../../database/openDatabase.ts';
import type { DeliveryRow, WebhookRow } from '../../database/rows.ts';
import { DAY_MS } from '../access/expiry.ts';
import { perNode } from '../node/perNode.ts';
import type { QueueEntry } from '../node/Queue.ts';
import type { QueueHandler, Workspace } from '../node/Workspace.ts';
import { ticks } from '../wakeUps.ts';
import { post, TIMEOUT_SECONDS } from './post.ts';

const DELIVERIES = 'webhook-deliveries';
const GIVEN_UP = 'failed-deliveries';

/** pg-boss doubles the wait each time, and adds up to as much again. These make it 27 hours at the least. */
const FIRST_WAIT_SECONDS = 3;
const RETRIES = 15;
/** A worker's places, and how many of them one receiver may hold, however slow it is. */
const PLACES = 200;
const PLACES_OF_A_WEBHOOK = 4;
const KEPT_DAYS = 30;

export interface Message {
  type: string;
  /** A sentence, which is what a chat service shows. */
  text: string;
  data: object;
}

/** Stores a message and queues it, if and only if the transaction commits. */
export async function queueDelivery(
  workspace: Workspace,
  transaction: Transaction,
  webhookId: string,
  { type, text, data }: Message,
): Promise<DeliveryRow> {
  const body = JSON.stringify({ type, timestamp: new Date(), text, data });
  const old = {
    webhookId,
    state: { not: 'PENDING' },
    createdAt: { lt: new Date(Date.now() - KEPT_DAYS * DAY_MS) },
  } as const;
  await transaction.delivery.deleteMany({ where: old });
  const delivery = await transaction.delivery.create({ data: { webhookId, type, body } });
  await enqueue(workspace, transaction, delivery);
  return delivery;
}

/** Sends a delivery at once, under the same id, with its retries afresh. */
export function resend(workspace: Workspace, id: string): Promise<DeliveryRow> {
  return workspace.prisma.$transaction(async (transaction) => {
    const delivery = await transaction.delivery.update({
      where: { id },
      data: { state: 'PENDING', attempts: 0 },
    });
    await enqueue(workspace, transaction, delivery);
    return delivery;
  });
}

/** A new entry takes up the back-off where the attempts so far have left it. */
function enqueue(
  { queue }: Workspace,
  transaction: Transaction,
  { id, attempts }: Pick<DeliveryRow, 'id' | 'attempts'>,
  startAfter?: number,
): Promise<void> {
  const made = Math.min(attempts, RETRIES);
  return queue.put(transaction, DELIVERIES, id, {
    startAfter,
    retryLimit: RETRIES - made,
    retryDelay: FIRST_WAIT_SECONDS * 2 ** made,
    retryBackoff: true,
    deadLetter: GIVEN_UP,
    expireInSeconds: TIMEOUT_SECONDS + 5,
  });
}

const underWay = perNode(() => new Set<DeliveryRow>());

export const deliveries: QueueHandler = {
  name: DELIVERIES,
  places: PLACES,
  async run(workspace, entry, stopping) {
    const { prisma, queue } = workspace;
    const delivery = await prisma.delivery.findUnique({
      where: { id: entry.data.id, state: 'PENDING', webhook: { project: { deleted: false } } },
      include: { webhook: true },
    });
    if (!delivery) return queue.complete(entry);
    const putBack = (seconds?: number): Promise<void> =>
      prisma.$transaction((transaction) => enqueue(workspace, transaction, delivery, seconds));
    const sending = underWay(workspace);
    if (
      [...sending].filter(({ webhookId }) => webhookId === delivery.webhookId).length >= PLACES_OF_A_WEBHOOK
    )
      return putBack(FIRST_WAIT_SECONDS);
    sending.add(delivery);
    try {
      await attempt(workspace, entry, delivery, stopping);
    } catch (error) {
      if (!stopping.aborted) throw error;
      await putBack();
    } finally {
      sending.delete(delivery);
    }
  },
};

async function attempt(
  workspace: Workspace,
  entry: QueueEntry,
  delivery: DeliveryRow & { webhook: WebhookRow },
  stopping: AbortSignal,
): Promise<void> {
  const { prisma, queue } = workspace;
  const { id } = delivery;
  const triedAt = new Date();
  const { status, error } = await post(workspace, delivery.webhook, delivery, stopping);
  const data = { status, error, triedAt, attempts: { increment: 1 } };
  await prisma.$transaction(async (transaction) => {
    const state = error ? 'PENDING' : 'DELIVERED';
    await transaction.delivery.updateMany({ where: { id, state: 'PENDING' }, data: { ...data, state } });
    if (error) await queue.fail(transaction, DELIVERIES, id, error);
    else await queue.complete(entry, transaction);
  });
}

/** Marks each delivery that pg-boss has given up. */
export const givenUp: QueueHandler = {
  name: GIVEN_UP,
  places: 1,
  async run({ prisma, queue }, entry) {
    // With no attempts, it has just been sent again.
    const where = { id: entry.data.id, state: 'PENDING', attempts: { gt: 0 } } as const;
    await prisma.delivery.updateMany({ where, data: { state: 'FAILED' } });
    await queue.complete(entry);
  },
};

/** A backup does not hold the queue, so a node that opens gives each pending delivery an entry if it has none. */
export async function restoreDeliveries(workspace: Workspace): Promise<void> {
  const { prisma, queue } = workspace;
  for (const delivery of await prisma.delivery.findMany({
    where: { state: 'PENDING' },
    select: { id: true, attempts: true },
  })) {
    if (!(await queue.isWaiting(DELIVERIES, delivery.id)))
      await prisma.$transaction((transaction) => enqueue(workspace, transaction, delivery));
  }
}

/** So that a delivery whose worker was killed while sending it is tried again within a minute. */
export async function retryAbandoned(
  { prisma, queue, leaseTimes, log }: Workspace,
  signal: AbortSignal,
): Promise<void> {
  for await (const _ of ticks(leaseTimes.partMs, signal)) {
    try {
      if (await prisma.delivery.findFirst({ where: { state: 'PENDING' }, select: { id: true } }))
        await queue.failExpired();
    } catch (error) {
      log.warn(error, 'Abandoned deliveries were not looked for.');
    }
  }
}
