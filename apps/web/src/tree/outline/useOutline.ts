import { useCallback, useMemo, useState } from 'react';
import { useRequests } from '../../api/useRequests.ts';
import { useRevision } from '../../changes/LiveChanges.tsx';
import { useEffectsSince } from '../../changes/useEffectsSince.ts';
import {
  TopicAncestorsDocument,
  TopicChildrenDocument,
  type TopicFragment,
} from '../../generated/operations.ts';
import type { Demand } from '../../lists/extendList.ts';
import { usePagedLists } from '../../lists/usePagedLists.ts';
import { showError } from '../../shell/notices.tsx';
import type { Move } from '../useTopicEdits.tsx';
import { outlineRows, type OutlineRow } from './outlineRows.ts';
import { useHealing } from './useHealing.ts';
import { withEffects } from './withEffects.ts';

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
  /** Opens the place that topics have been moved to, which the server may not know of yet. */
  showMove: (move: Move) => void;
}

/** The part of the tree that is open. Children are read when their parent is opened, a batch at a time. */
export function useOutline(root: TopicFragment): Outline {
  const { read } = useRequests();
  const [opened, setOpened] = useState<ReadonlyMap<string, Demand<TopicFragment>>>(new Map());
  const demands = useMemo(() => new Map([[root.id, { count: 0 }], ...opened]), [root.id, opened]);
  const revision = Math.max(useRevision('outline'), useHealing(useRevision('moves')));
  const { lists, error, readAt } = usePagedLists(
    async (pageId, after) =>
      (await read(TopicChildrenDocument, { pageId, after, first: after ? LATER_BATCH : FIRST_BATCH })).page
        ?.topic?.children,
    demands,
    revision,
  );
  const effects = useEffectsSince(readAt);
  const shown = useMemo(() => withEffects({ root, lists }, effects), [root, lists, effects]);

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
    rows: useMemo(() => outlineRows(shown.root, shown.lists, (id) => demands.has(id)), [shown, demands]),
    error,
    setOpen: (id, open) =>
      open ? demand(id, 0) : setOpened((before) => new Map([...before].filter(([other]) => other !== id))),
    readMore: ({ parent }) =>
      parent && demand(parent.topic.id, (lists.get(parent.topic.id)?.nodes.length ?? 0) + 1),
    openDownTo,
    showMove({ parentPageId, position }) {
      setOpened((before) =>
        new Map(before).set(parentPageId, { count: 0, until: (child) => child.position >= position }),
      );
      openDownTo(parentPageId);
    },
  };
}
