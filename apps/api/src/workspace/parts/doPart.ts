import type { Workspace } from '../node/Workspace.ts';
import { loadVersions, type StoredPage } from '../pages/loadVersions.ts';
import type { Task } from '../threads/Task.ts';
import { withoutFaultyPages, type PartialResult } from './withoutFaultyPages.ts';

/** A task that reads stored pages, each by itself. It is plain data, so that any worker can do it. */
export interface Part<Output = unknown> {
  name: string;
  versionIds: string[];
  /** What the task takes beside the pages. */
  input: object;
  /** Never set: it carries the type of what the task gives. */
  output?: Output;
}

export function partOf<Input extends { pages: StoredPage[] }, Output>(
  { name }: Task<Input, Output>,
  pages: { versionId: string }[],
  input: NoInfer<Omit<Input, 'pages'>>,
): Part<Output> {
  return { name, versionIds: pages.map(({ versionId }) => versionId), input };
}

export async function doPart<Output>(
  { prisma, engine }: Workspace,
  { name, versionIds, input }: Part<Output>,
  signal: AbortSignal,
): Promise<PartialResult<Output>> {
  return withoutFaultyPages(await loadVersions(prisma, versionIds), (pages, timeMultiple) =>
    engine.runNamed<Output>(name, { ...input, pages }, { signal, timeMultiple }),
  );
}
