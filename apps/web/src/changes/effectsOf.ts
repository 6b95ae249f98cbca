import type { Effect } from './Effect.ts';
import type { Change } from './revisions.ts';

/** What a change in the log does, as far as it says so itself. For the rest, `revisions.ts` has things read again. */
export function effectsOf(change: Change): Effect[] {
  switch (change.__typename) {
    case 'RuleAdded':
      return change.session ? [{ id: change.session, status: 'ACTIVE' }] : [];
    case 'RuleRenamed':
      return [{ id: change.rule.id, name: change.name }];
    case 'SlotsSelected':
      return change.slotIds.map((id) => ({ id, selected: change.selected }));
    case 'TopicRenamed':
      return [{ id: change.page.id, name: change.topicName }];
    case 'TopicMoved': {
      const { page, parentPage, pinned } = change;
      return [{ id: page.id, parentId: parentPage.id, pinned, ...(page.topic && { topic: page.topic }) }];
    }
    case 'TopicsMoved': {
      const pinnedIds = new Set(change.pinnedPageIds);
      return change.pageIds.map((id, index) => ({
        id,
        parentId: change.parentPageIds[index],
        pinned: pinnedIds.has(id),
      }));
    }
    default:
      return 'slot' in change && change.slot ? [change.slot] : [];
  }
}
