import { memo, type ReactNode } from 'react';
import { CommentButton } from '../comments/CommentButton.tsx';
import type { TrainingRecordFragment } from '../generated/operations.ts';
import { cellOf } from './cellOf.ts';
import type { Sheet } from './Sheet.ts';

interface Props extends Pick<Sheet, 'ruleId' | 'slots'> {
  record: TrainingRecordFragment;
  label: string;
  tabIndex?: number;
}

/** Opens the comments on a row. A thread calls it by its first value, in a kept column if there is one. */
export const RecordComments = memo(function RecordComments({
  ruleId,
  slots,
  record,
  label,
  tabIndex,
}: Props): ReactNode {
  const keptFirst = [...slots.filter(({ selected }) => selected), ...slots];
  const quote = keptFirst.flatMap(({ id }) => cellOf(record, id).values).find(Boolean);
  const place = { ruleId, versionId: record.version.id, start: record.span.start };
  return <CommentButton on={{ ...place, quote, label }} tabIndex={tabIndex} />;
});
