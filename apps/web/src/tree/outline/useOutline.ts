import { useCallback, useMemo, useState } from 'react';
import { useRequests } from '../../api/useRequests.ts';
import { useChanges } from '../../changes/LiveChanges.tsx';
import {
  TopicAncestorsDocument,
  TopicChildrenDocument,
  type TopicFragment,
} from '../../generated/operations.ts';
import type { Demand } from '../../lists/extendList.ts';
import { usePagedLists } from '../../lists/usePagedLists.ts';
import { showError } from '../../shell/notices.tsx';
import { outlineRows, type OutlineRow } from './outlineRows.ts';

/** A topic opens quickly, and one with tens of thousands of children is read in few requests. */
const FIRST_BATCH = 200;
const LATER_BATCH = 1000;

export interface Outline {
  rows: OutlineRow[];
  error: unknown;
  setOpen: (id: string, open: boolean) => void;
  /** Reads on from a row that has more after it. */
  readMore: (row: OutlineRow) => void;
  /** Opens every topic above a page, and reads as far as its row. */
  openDownTo: (pageId: string) => void;
}

/** The part of the tree that is open. Children are read when their parent is opened, a batch at a time. */
export function useOutline(root: TopicFragment): Outline {
  const { read } = useRequests();
  const [opened, setOpened] = useState<ReadonlyMap<string, Demand<TopicFragment>>>(new Map());
  const demands = useMemo(() => new Map([[root.id, { count: 0 }], ...opened]), [root.id, opened]);
  const { lists, error } = usePagedLists(
    async (pageId, after) =>
      (await read(TopicChildrenDocument, { pageId, after, first: after ? LATER_BATCH : FIRST_BATCH })).page
        ?.topic?.children,
    demands,
    useChanges().revisions.tree,
  );

  const openDownTo = useCallback(
    (pageId: string) => {
      read(TopicAncestorsDocument, { pageId }).then(({ page }) => {
        const ancestors = page?.topic?.ancestors ?? [];
        const path = ancestors.map(({ id }, depth): [string, Demand<TopicFragment>] => {
          const nextId = ancestors[depth + 1]?.id ?? page?.topic?.id;
          return [id, { count: 0, until: (child) => child.id === nextId }];
        });
        setOpened((before) => new Map([...before, ...path]));
      }, showError);
    },
    [read],
  );

  const demand = (id: string, count: number): void =>
    setOpened((before) => new Map(before).set(id, { count }));
  return {
    rows: useMemo(() => outlineRows(root, lists, (id) => demands.has(id)), [root, lists, demands]),
    error,
    setOpen: (id, open) =>
      open ? demand(id, 0) : setOpened((before) => new Map([...before].filter(([other]) => other !== id))),
    readMore: ({ parent }) =>
      parent && demand(parent.topic.id, (lists.get(parent.topic.id)?.nodes.length ?? 0) + 1),
    openDownTo,
  };
}
