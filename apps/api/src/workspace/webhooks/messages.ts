import type { Transaction } from '../../database/openDatabase.ts';
import type { WebhookRow } from '../../database/rows.ts';
import { shortened } from '../../engine/shortened.ts';
import type { Workspace } from '../node/Workspace.ts';
import { queueDelivery, type Message } from './deliveries.ts';
import { FILTER, type EventType, type Filter } from './Filter.ts';

const LONGEST_NAME = 80;

export type Listener = Omit<WebhookRow, 'filter'> & { filter: Filter };

/** A project's webhooks that want an event. One that is kept to a dataset hears of no other, but of every failed crawl. */
export async function listenersOf(
  prisma: Transaction,
  projectId: string,
  type: EventType,
  ruleId?: string,
): Promise<Listener[]> {
  const webhooks = await prisma.webhook.findMany({
    where: { projectId, ...(ruleId && { OR: [{ ruleId }, { ruleId: null }] }) },
  });
  return webhooks
    .map((webhook) => ({ ...webhook, filter: FILTER.parse(webhook.filter) }))
    .filter(({ filter }) => filter.events.includes(type));
}

/** What a message is about: a dataset, or else the project. `path` is its screen in the web app. */
export interface Subject {
  name: string;
  path: string;
  data: object;
}

export async function subjectOf(prisma: Transaction, projectId: string, ruleId?: string): Promise<Subject> {
  const select = { id: true, name: true };
  const project = await prisma.project.findUniqueOrThrow({ where: { id: projectId }, select });
  const dataset = ruleId ? await prisma.rule.findUnique({ where: { id: ruleId }, select }) : null;
  return dataset
    ? {
        name: `“${inert(dataset.name)}” in “${inert(project.name)}”`,
        path: `/records?project=${projectId}&rule=${dataset.id}`,
        data: { project, dataset },
      }
    : { name: `“${inert(project.name)}”`, path: `/crawls?project=${projectId}`, data: { project } };
}

/** Queues a message that ends with a link to its subject. */
export async function tell(
  workspace: Workspace,
  transaction: Transaction,
  webhook: Listener,
  subject: Subject,
  { type, text, data }: Message & { type: EventType },
): Promise<void> {
  // It may have been deleted since it was found. With this lock, it cannot be until the message is stored.
  if (
    (await transaction.$executeRaw`SELECT FROM "Webhook" WHERE id = ${webhook.id}::uuid FOR KEY SHARE`) === 0
  )
    return;
  const link = linkTo(workspace, webhook, subject.path);
  await queueDelivery(workspace, transaction, webhook.id, {
    type,
    text: `${text} ${link}`,
    data: { ...subject.data, link, ...data },
  });
}

/** A worker has no address of its own. */
export function linkTo({ publicUrl }: Workspace, webhook: Listener, path: string): string {
  return (publicUrl || webhook.publicUrl) + path;
}

/** A site's or a user's words, such that no chat service takes them for a mention, a tag or a link with a label. */
export function inert(text: string, longest = LONGEST_NAME): string {
  return shortened(text.replace(/\s+/g, ' '), longest)
    .replaceAll('<', '‹')
    .replaceAll('>', '›')
    .replaceAll('](', '] (')
    .replace(/@(?=\S)/g, '@\u200b');
}
