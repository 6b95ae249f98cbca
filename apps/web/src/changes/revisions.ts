import type { ChangesSubscription } from '../generated/operations.ts';

export type Change = ChangesSubscription['changes'];

/** For each thing that a screen can show, the `seq` of the last change after which it must be read again. */
export interface Revisions {
  /** Every change. */
  log: number;
  /** One's own changes, from any window. */
  own: number;
  /** The team, and the project's name. */
  members: number;
  threads: number;
  steps: number;
  pages: number;
  records: number;
  /** Anything in the tree. */
  tree: number;
  /** The tree, in a way that the change's effects do not tell. */
  outline: number;
  /** A topic's place. Its effects tell all but the size of closed topics. */
  moves: number;
  /** Anything in a rule. */
  rules: number;
  /** A rule, in a way that the change's effects do not tell. */
  workbench: number;
  /** What a rule finds. */
  cells: number;
  /** The last two, where a change touched them in one rule only. */
  ofRule: Record<string, Pick<Revisions, 'workbench' | 'cells'> | undefined>;
}

export type Subject = Exclude<keyof Revisions, 'ofRule'>;

/** So many changes' effects are kept. Everything is read again before those that it needs are forgotten. */
export const KEPT_CHANGES = 2000;

const PAGES: Subject[] = ['pages', 'tree', 'outline', 'rules', 'workbench', 'records'];
const CELLS: Subject[] = ['rules', 'workbench', 'cells'];

/** A kind that is not listed has everything read again. */
const TOUCHED: Partial<Record<Change['__typename'], Subject[]>> = {
  MemberChanged: ['members'],
  ProjectRenamed: ['members'],
  PagesAdded: PAGES,
  PagesRemoved: PAGES,
  PagesRestored: PAGES,
  HierarchyInferred: ['tree', 'outline'],
  TopicMoved: ['tree', 'moves'],
  TopicsMoved: ['tree', 'outline'],
  TopicRenamed: ['tree'],
  SuggestionsDismissed: ['tree'],
  RuleAdded: ['rules'],
  RuleDeleted: ['rules', 'workbench'],
  RuleRenamed: ['rules'],
  RuleTrained: CELLS,
  RuleRun: ['rules', 'workbench', 'records'],
  RuleConfigured: ['rules'],
  RuleRepaired: CELLS,
  LayoutChanged: ['rules', 'workbench'],
  ValueOverridden: ['records'],
  SlotNamed: ['rules'],
  SlotNameCleared: ['rules'],
  SlotSelected: ['rules'],
  SlotsSelected: ['rules'],
  SlotTyped: ['rules'],
  SlotDrilledDown: [...CELLS, 'threads'],
  SlotRolledUp: [...CELLS, 'threads'],
  CellCorrected: CELLS,
  RecordRejected: CELLS,
  CorrectionWithdrawn: CELLS,
  StepsChanged: ['steps'],
  CommentAdded: ['threads'],
  CommentDeleted: ['threads'],
  ThreadResolved: ['threads'],
};

export function revisionsAt(seq: number): Revisions {
  const ofTree = { tree: seq, outline: seq, moves: seq };
  const ofRules = { rules: seq, workbench: seq, cells: seq, records: seq, ofRule: {} };
  return { log: seq, own: seq, members: seq, threads: seq, steps: seq, pages: seq, ...ofTree, ...ofRules };
}

/** Takes in the next change of the log. */
export function advance(
  revisions: Revisions,
  { __typename, seq, session, actor }: Change,
  userId: string,
): Revisions {
  const subjects = TOUCHED[__typename];
  if (!subjects || seq % (KEPT_CHANGES / 2) === 0) return revisionsAt(seq);

  const next = { ...revisions, log: seq, own: actor?.id === userId ? seq : revisions.own };
  for (const subject of subjects) {
    if (session && session !== 'tree' && (subject === 'workbench' || subject === 'cells')) {
      next.ofRule = { ...next.ofRule, [session]: { ...revisionsOfRule(next, session), [subject]: seq } };
    } else {
      next[subject] = seq;
    }
  }
  return next;
}

export function revisionsOfRule(
  { workbench, cells, ofRule }: Revisions,
  ruleId = '',
): Pick<Revisions, 'workbench' | 'cells'> {
  const own = ofRule[ruleId];
  return { workbench: Math.max(workbench, own?.workbench ?? 0), cells: Math.max(cells, own?.cells ?? 0) };
}
