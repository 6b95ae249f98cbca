import type { ChangeRow } from '../../database/rows.ts';
import { InputError } from '../../engine/InputError.ts';
import { perNode } from '../node/perNode.ts';
import type { Actor } from '../node/Workspace.ts';
import { wakeUps } from '../wakeUps.ts';
import { latestSeq, readLog } from './changeLog.ts';
import { LogTail } from './LogTail.ts';

const tailsOf = perNode(() => new Map<string, LogTail>());

/** Hands a committed change to this node's followers, which saves reading it back. */
export function announce({ workspace, projectId }: Actor, change: ChangeRow): ChangeRow {
  tailsOf(workspace).get(projectId)?.extend([change]);
  return change;
}

/** Every change after a number, in order; by default, from now on. Followers that keep up get the very same objects. */
export async function followChanges(
  actor: Actor,
  afterSeq: number | null | undefined,
  signal: AbortSignal,
): Promise<AsyncGenerator<ChangeRow>> {
  const latest = await latestSeq(actor);
  const seen = afterSeq ?? latest;
  if (seen < 0 || seen > latest) {
    throw new InputError(`"afterSeq" must be from 0 to ${latest}, the project’s latest change.`);
  }
  return changesAfter(actor, seen, latest, signal);
}

async function* changesAfter(
  { workspace, projectId }: Actor,
  afterSeq: number,
  latest: number,
  signal: AbortSignal,
): AsyncGenerator<ChangeRow> {
  const tails = tailsOf(workspace);
  const tail =
    tails.get(projectId) ?? new LogTail(workspace, projectId, latest, () => tails.delete(projectId));
  tails.set(projectId, tail);

  let seen = afterSeq;
  for await (const _ of wakeUps((wake) => tail.follow(wake), signal)) {
    while (tail.isAhead(seen) && !signal.aborted) {
      const kept = tail.after(seen);
      for (const change of kept ? [kept] : await readLog(workspace, projectId, seen)) {
        yield change;
        seen = change.seq;
      }
    }
  }
}
