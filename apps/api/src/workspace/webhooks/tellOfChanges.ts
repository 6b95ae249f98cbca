import type { Transaction } from '../../database/openDatabase.ts';
import { tableLayout, type TableLayout } from '../../engine/rows/tableLayout.ts';
import type { TypedCell } from '../../engine/rows/TypedCell.ts';
import { isTextual } from '../../engine/values/SlotType.ts';
import type { RunningJob } from '../jobs/RunningJob.ts';
import { changesPath } from '../records/history/changesPath.ts';
import { readChanges, type RecordChange } from '../records/history/readChanges.ts';
import type { ChangeCounts } from '../records/runs/compareRuns.ts';
import type { OpenRun } from '../records/runs/OpenRun.ts';
import type { RunColumn } from '../records/storage/RunColumn.ts';
import { passes, passesAll } from './Filter.ts';
import { inert, linkTo, listenersOf, subjectOf, tell, type Listener } from './messages.ts';

/** A message holds at most so many changes, in so many bytes. */
const MAX_CHANGES = 100;
const MAX_BYTES = 60_000;
/** What its sentence names. */
const NAMED_CHANGES = 3;
const NAMED_COLUMNS = 2;
const LONGEST_VALUE = 40;

const TYPE = 'records.changed';

/** What one webhook is told of a run. */
interface Digest {
  webhook: Listener;
  counts: Record<RecordChange['kind'], number>;
  /** The first changes that passed its filter, as many as are looked at. */
  first: RecordChange[];
}

/** Picks each webhook's changes before the project is locked, and gives the write that queues them. */
export async function tellOfChanges(
  job: RunningJob,
  open: OpenRun,
  counts: ChangeCounts,
): Promise<(transaction: Transaction) => Promise<void>> {
  const { workspace, projectId } = job;
  const { run, columns, before } = open;
  const listeners = before ? await listenersOf(workspace.prisma, projectId, TYPE, run.ruleId) : [];
  const digests = (await digestsOf(job, open, counts, listeners)).filter(({ first }) => first.length > 0);
  const layout = tableLayout(columns);
  const path = changesPath(run.ruleId, { format: 'jsonl', since: run.number - 1, until: run.number });

  return async (transaction) => {
    if (digests.length === 0) return;
    const subject = await subjectOf(transaction, projectId, run.ruleId);
    for (const { webhook, counts, first } of digests) {
      const { ADDED: added, CHANGED: changed, REMOVED: removed } = counts;
      const total = added + changed + removed;
      const changes = fitting(first.map((change) => shownChange(change, layout)));
      const tally = Object.entries({ added, changed, removed }).flatMap(([verb, count]) =>
        count ? `${count.toLocaleString('en')} ${verb}` : [],
      );
      const named = first.slice(0, NAMED_CHANGES).map((change) => inWords(change, columns, webhook));
      const rest = total > named.length ? `; and ${(total - named.length).toLocaleString('en')} more` : '';
      await tell(workspace, transaction, webhook, subject, {
        type: TYPE,
        text: `${subject.name}: ${tally.join(', ')}. ${named.join('; ')}${rest}.`,
        data: {
          run: { id: run.id, number: run.number },
          counts: { added, changed, removed },
          changes,
          omitted: total - changes.length,
          changesUrl: linkTo(workspace, webhook, path),
        },
      });
    }
  };
}

async function digestsOf(
  job: RunningJob,
  open: OpenRun,
  all: ChangeCounts,
  listeners: Listener[],
): Promise<Digest[]> {
  const whole = { ADDED: all.addedCount, CHANGED: all.changedCount, REMOVED: all.removedCount };
  const digests = listeners.map((webhook): Digest => ({
    webhook,
    counts: { ADDED: 0, CHANGED: 0, REMOVED: 0 },
    first: [],
  }));
  if (digests.length === 0) return [];
  for await (const changes of readChanges(job.workspace.prisma, open, { since: open.run.number - 1 })) {
    job.signal.throwIfAborted();
    for (const { webhook, counts, first } of digests) {
      for (const change of changes.filter((one) => passes(webhook.filter, one))) {
        counts[change.kind]++;
        if (first.length < MAX_CHANGES) first.push(change);
      }
    }
    // With no filter there is no need to read on, as the run has counted its changes.
    if (digests.every(({ webhook, first }) => passesAll(webhook.filter) && first.length === MAX_CHANGES))
      return digests.map((digest) => ({ ...digest, counts: whole }));
  }
  return digests;
}

/** Its values lie as in a download, so that a receiver reads the rest of the changes in the same way. */
function shownChange(
  { kind, recordId, url, before, after, changed }: RecordChange,
  layout: TableLayout,
): object {
  const valuesOf = (cells: TypedCell[] | null): object | null =>
    cells && Object.fromEntries(layout.flatten(cells));
  return {
    id: recordId,
    kind: kind.toLowerCase(),
    url,
    changed: changed.map(({ header }) => header),
    before: valuesOf(before),
    after: valuesOf(after),
  };
}

/** No value is cut: a change that does not fit is left out, and counted. */
function fitting(changes: object[]): object[] {
  let room = MAX_BYTES;
  return changes.filter((change) => {
    const bytes = Buffer.byteLength(JSON.stringify(change)) + 1;
    if (bytes > room) return false;
    room -= bytes;
    return true;
  });
}

/** "Oak Stool: price £40.00 → £35.00", with the columns that the webhook is about first. */
function inWords(
  { kind, url, before, after, changed }: RecordChange,
  columns: RunColumn[],
  { filter }: Listener,
): string {
  const textOf = (cells: TypedCell[] | null, { index }: RunColumn): string =>
    inert([cells?.[index].text ?? []].flat().join(', '), LONGEST_VALUE);
  const naming = columns.find(({ role }) => role === 'title') ?? columns.find(({ type }) => isTextual(type));
  const name = (naming && textOf(after ?? before, naming)) || inert(url);
  if (changed.length === 0) return `${name}: ${kind.toLowerCase()}`;
  const watched = [...filter.slotIds, ...filter.conditions.map(({ slotId }) => slotId)];
  const steps = changed
    .toSorted((one, other) => Number(watched.includes(other.slotId)) - Number(watched.includes(one.slotId)))
    .slice(0, NAMED_COLUMNS)
    .map(
      (column) =>
        `${inert(column.header)} ${textOf(before, column) || 'none'} → ${textOf(after, column) || 'none'}`,
    );
  return `${name}: ${steps.join(', ')}`;
}
