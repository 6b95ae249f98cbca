import { z } from 'zod';
import { notify } from '../../database/Notifications.ts';
import type { Workspace } from '../node/Workspace.ts';

const WHEREABOUTS = z.object({ place: z.string().nullable(), selection: z.unknown() });
const VISIT = WHEREABOUTS.extend({ id: z.string(), userId: z.string() });
const NEWS = z.discriminatedUnion('kind', [
  /** `stay` tells a window's subscriptions apart: the end of a broken one may be noticed after the next began. */
  z.object({ kind: z.literal('here'), stay: z.string(), visit: VISIT }),
  z.object({ kind: z.literal('left'), stay: z.string(), id: z.string() }),
  z.object({ kind: z.literal('moved'), id: z.string(), whereabouts: WHEREABOUTS }),
  z.object({ kind: z.literal('roll call') }),
]);

export type Whereabouts = z.infer<typeof WHEREABOUTS>;
/** One window that has a project open. */
export type Visit = z.infer<typeof VISIT>;
/** What nodes tell each other about who is in a project. None of it is stored. */
export type News = z.infer<typeof NEWS>;

/** It holds the user's id, so no one can speak for another's window. */
export function visitId(userId: string, windowId: string): string {
  return `${userId}:${windowId}`;
}

export function tell({ prisma }: Workspace, projectId: string, news: News): Promise<void> {
  return notify(prisma, `presence:${projectId}`, JSON.stringify(news));
}

/** The listener gets nothing when some news may have been missed. Returns a way to stop. */
export function hear(
  { notifications }: Workspace,
  projectId: string,
  listener: (news?: News) => void,
): () => void {
  return notifications.listen(`presence:${projectId}`, (message) =>
    listener(message ? NEWS.parse(JSON.parse(message)) : undefined),
  );
}
