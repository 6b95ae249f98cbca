import { useEffect, useEffectEvent, useMemo, type ReactNode } from 'react';
import type { TrainingRecordFragment } from '../generated/operations.ts';
import { cellOf } from '../spreadsheet/cellOf.ts';
import { Mark } from '../view/Mark.tsx';
import type { ShownPage } from '../view/PageView.tsx';
import { locatorOf, type Locate } from '../view/sourceMap.ts';

/** The page scrolls to a cell that the pointer rests on, not to each one that it crosses. */
const REST_MS = 250;
/** Each mark is measured again at every scroll. */
const MAX_MARKED_RECORDS = 400;

/** What the pointer is on in the spreadsheet: a cell, a whole record, or a whole column. */
export interface Pointed {
  record?: TrainingRecordFragment;
  slotId?: string;
}

interface Props {
  shown: ShownPage;
  versionId: string;
  records: TrainingRecordFragment[] | undefined;
  pointed: Pointed;
  /** The record that is being corrected. */
  chosen: TrainingRecordFragment | undefined;
}

/** Outlines the records on the page, and lights whatever is pointed at in the spreadsheet. */
export function RecordMarks({ shown, versionId, records, pointed, chosen }: Props): ReactNode {
  const locate = useMemo(() => locatorOf(shown.page), [shown.page]);
  const marked = useMemo(
    () => records?.filter(({ version }) => version.id === versionId).slice(0, MAX_MARKED_RECORDS) ?? [],
    [records, versionId],
  );
  const outlines = useMemo(() => marked.flatMap(({ span }) => locate(span) ?? []), [marked, locate]);

  const lit = useMemo(() => {
    const { record, slotId } = pointed;
    if (record) return record.version.id === versionId ? rangesOf(record, slotId, locate) : [];
    return slotId ? marked.flatMap((each) => rangesOf(each, slotId, locate)) : [];
  }, [pointed, marked, versionId, locate]);

  const chosenRange = useMemo(() => chosen && locate(chosen.span), [chosen, locate]);
  const target = (pointed.record && lit[0]) ?? chosenRange;
  const reveal = useEffectEvent((range: Range) => shown.reveal(range.getBoundingClientRect()));
  useEffect(() => {
    if (!target) return;
    const timer = setTimeout(() => reveal(target), REST_MS);
    return () => clearTimeout(timer);
  }, [target]);

  return (
    <>
      {outlines.map((range, index) => (
        <Mark key={index} kind="record" range={range} />
      ))}
      {chosenRange && <Mark kind="chosen" range={chosenRange} />}
      {lit.map((range, index) => (
        <Mark key={index} kind="value" range={range} />
      ))}
    </>
  );
}

function rangesOf(record: TrainingRecordFragment, slotId: string | undefined, locate: Locate): Range[] {
  if (!slotId) return [locate(record.span) ?? []].flat();
  const { spans, values } = cellOf(record, slotId);
  return spans.flatMap((span, index) => locate(span, values[index]) ?? []);
}
