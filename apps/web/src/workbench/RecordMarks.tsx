import { useEffect, useEffectEvent, useMemo, useRef, type PointerEvent, type ReactNode } from 'react';
import type { TrainingRecordFragment } from '../generated/operations.ts';
import { REST_MS } from '../shell/pointing.ts';
import { cellOf } from '../spreadsheet/cellOf.ts';
import { isBelowView, Mark } from '../view/Mark.tsx';
import type { ShownPage } from '../view/PageView.tsx';
import { locatorOf, type Locate } from '../view/sourceMap.ts';
import classes from '../view/view.module.css';

/** Each mark is measured again at every scroll. */
const MAX_MARKED_RECORDS = 400;

/** What the pointer is on: a cell, a whole record, or a whole column. */
export interface Pointed {
  record?: TrainingRecordFragment;
  slotId?: string;
  /** It is pointed at in the page, and not in the spreadsheet. */
  inPage?: true;
}

type Point = ReturnType<ShownPage['pointAt']>;

export interface Marking {
  records: TrainingRecordFragment[] | undefined;
  /** The page shows records beyond those that have been read, if there are any. */
  onEndReached: () => void;
  /** The columns that the spreadsheet shows. */
  slotIds: string[];
  pointed: Pointed;
  onPoint: (pointed: Pointed) => void;
  /** The record that is being corrected. */
  chosen: TrainingRecordFragment | undefined;
}

interface Props extends Marking {
  shown: ShownPage;
  versionId: string;
  /** What else lies over the page. */
  children: ReactNode;
}

/** Outlines the records on the page, lights whatever is pointed at, and tells which value the pointer is on. */
export function RecordMarks({
  shown,
  versionId,
  records,
  onEndReached,
  slotIds,
  pointed,
  onPoint,
  chosen,
  children,
}: Props): ReactNode {
  const locate = useMemo(() => locatorOf(shown.page), [shown.page]);
  const marked = useMemo(
    () => records?.filter(({ version }) => version.id === versionId).slice(0, MAX_MARKED_RECORDS) ?? [],
    [records, versionId],
  );
  const outlines = useMemo(
    () => marked.map((record) => rangesOf(record, undefined, locate)),
    [marked, locate],
  );

  // A page's records are together, so more of them can follow if the last that was read is one, or none is.
  const mayFollow = marked.length === 0 || marked.at(-1) === records?.at(-1);
  const atEnd =
    mayFollow && !outlines.at(-1)?.some(isBelowView) && (records?.length ?? 0) < MAX_MARKED_RECORDS;
  useEffect(() => {
    if (atEnd) onEndReached();
  }, [atEnd, onEndReached]);

  const lit = useMemo(() => {
    const { record, slotId } = pointed;
    if (pointed.inPage && !slotId) return [];
    if (record) return record.version.id === versionId ? rangesOf(record, slotId, locate) : [];
    return slotId ? marked.flatMap((each) => rangesOf(each, slotId, locate)) : [];
  }, [pointed, marked, versionId, locate]);

  const chosenRange = useMemo(() => chosen && locate(chosen.span), [chosen, locate]);
  const target = (pointed.record && !pointed.inPage ? lit[0] : undefined) ?? chosenRange;
  const reveal = useEffectEvent((range: Range) => shown.reveal(range.getBoundingClientRect()));
  useEffect(() => {
    if (!target) return;
    const timer = setTimeout(() => reveal(target), REST_MS);
    return () => clearTimeout(timer);
  }, [target]);

  // A detail page can have hundreds of values, and the pointer moves at every frame.
  const valuesUnder = useRef<{ record: TrainingRecordFragment; slotIds: string[]; ranges: Range[][] }>(
    undefined,
  );
  function slotAt(at: Point, record: TrainingRecordFragment): string | undefined {
    if (valuesUnder.current?.record !== record || valuesUnder.current.slotIds !== slotIds)
      valuesUnder.current = { record, slotIds, ranges: slotIds.map((id) => rangesOf(record, id, locate)) };
    return slotIds[smallestAround(at, valuesUnder.current.ranges)];
  }

  function point(event: PointerEvent): void {
    const at = shown.pointAt(event);
    const record = event.buttons ? undefined : marked[smallestAround(at, outlines)];
    const slotId = record && slotAt(at, record);
    const isKnown = pointed.inPage && record === pointed.record && slotId === pointed.slotId;
    if (!isKnown) onPoint({ record, slotId, inPage: true });
  }

  return (
    <div className={classes.layer} onPointerMove={point} onPointerLeave={() => onPoint({})}>
      {outlines.flat().map((range, index) => (
        <Mark key={index} kind={marked.length > 1 ? 'record' : 'lone-record'} range={range} />
      ))}
      {chosenRange && <Mark kind="chosen" range={chosenRange} />}
      {lit.map((range, index) => (
        <Mark key={index} kind="value" range={range} />
      ))}
      {children}
    </div>
  );
}

function rangesOf(record: TrainingRecordFragment, slotId: string | undefined, locate: Locate): Range[] {
  if (!slotId) return [locate(record.span) ?? []].flat();
  const { spans, values } = cellOf(record, slotId);
  return spans.flatMap((span, index) => locate(span, values[index]) ?? []);
}

/** Which of some things has the smallest part that lies around a point, or −1. Of equals, the first. */
function smallestAround({ x, y }: Point, things: Range[][]): number {
  const areas = things.map((ranges) => {
    const around = ranges
      .map((range) => range.getBoundingClientRect())
      .filter(({ left, right, top, bottom }) => left <= x && x <= right && top <= y && y <= bottom);
    return Math.min(...around.map(({ width, height }) => width * height));
  });
  const least = Math.min(...areas);
  return least === Infinity ? -1 : areas.indexOf(least);
}
