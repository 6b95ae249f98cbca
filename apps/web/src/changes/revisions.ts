import type { ChangesSubscription } from '../generated/operations.ts';

export type Change = ChangesSubscription['changes'];

/** What a screen can show, and so must read again when it changes. `log` is every change. */
export type Subject = 'log' | 'pages' | 'tree' | 'rules' | 'cells' | 'records';

/** For each subject, the `seq` of the last change that touched it. */
export type Revisions = Record<Subject, number>;

const PAGE_SUBJECTS: Subject[] = ['pages', 'tree', 'rules', 'records'];

const TOUCHED: Record<Change['__typename'], Subject[]> = {
  PagesAdded: PAGE_SUBJECTS,
  PagesRemoved: PAGE_SUBJECTS,
  PagesRestored: PAGE_SUBJECTS,
  HierarchyInferred: ['tree'],
  TopicMoved: ['tree'],
  TopicsMoved: ['tree'],
  TopicRenamed: ['tree'],
  SuggestionsDismissed: ['tree'],
  RuleAdded: ['rules'],
  RuleDeleted: ['rules'],
  RuleRenamed: ['rules'],
  RuleTrained: ['rules', 'cells'],
  RuleRun: ['rules', 'records'],
  SlotNamed: ['rules'],
  SlotNameCleared: ['rules'],
  SlotSelected: ['rules'],
  SlotDrilledDown: ['rules', 'cells'],
  SlotRolledUp: ['rules', 'cells'],
  CellCorrected: ['rules', 'cells'],
  RecordRejected: ['rules', 'cells'],
  CorrectionWithdrawn: ['rules', 'cells'],
};

export function revisionsAt(seq: number): Revisions {
  return { log: seq, pages: seq, tree: seq, rules: seq, cells: seq, records: seq };
}

/** Takes a change in. One's own edits come twice, as an answer and from the log, and in any order. */
export function advance(revisions: Revisions, { __typename, seq }: Change): Revisions {
  const subjects: Subject[] = ['log', ...TOUCHED[__typename]];
  return subjects.reduce(
    (next, subject) => (seq > next[subject] ? { ...next, [subject]: seq } : next),
    revisions,
  );
}
