import type { ChangeRow } from '../../database/rows.ts';
import { COMMENT_CHANGES } from '../comments/commentChanges.ts';
import { restoration } from '../history/restoration.ts';
import { memberRole } from '../members/setRole.ts';
import { pageRemoval, pagesAdded } from '../pages/pageChanges.ts';
import { projectName } from '../projects/projectName.ts';
import { ruleFollowing, ruleKey, rulePages } from '../records/edits/ruleSettings.ts';
import { valueOverride } from '../records/edits/valueOverride.ts';
import { layoutChanged } from '../records/layout/LayoutChange.ts';
import { ruleRepair } from '../records/layout/ruleRepair.ts';
import { ruleRun } from '../records/runRuleJob.ts';
import { RULE_EDITS } from '../rules/ruleEditKinds.ts';
import { topicName } from '../topics/edits/topicName.ts';
import { topicParents } from '../topics/edits/topicParents.ts';
import { hierarchyInferred } from '../topics/inference/inferTree.ts';
import { suggestionDismissal } from '../topics/suggestions/suggestionDismissal.ts';
import type { ChangeKind, Edit } from './Edit.ts';

export const EDITS: Edit[] = [
  ...RULE_EDITS,
  rulePages,
  ruleKey,
  ruleFollowing,
  ruleRepair,
  valueOverride,
  pageRemoval,
  topicParents,
  topicName,
  suggestionDismissal,
  restoration,
  projectName,
];

/** What cannot be undone: the results of jobs, and what is said and decided about the work. */
const FINAL: ChangeKind[] = [
  ...COMMENT_CHANGES,
  memberRole,
  pagesAdded,
  hierarchyInferred,
  ruleRun,
  layoutChanged,
];

export function describeChange(change: ChangeRow): ReturnType<ChangeKind['describe']> {
  const kind = [...EDITS, ...FINAL].find(({ name }) => name === change.kind);
  if (!kind) throw new Error(`The log holds a change of an unknown kind, ${change.kind}.`);
  return kind.describe(kind.state.parse(change.after));
}
