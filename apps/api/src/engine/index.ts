// The library: what `import … from 'siteloom'` gives.

export { discoverRules as discover } from './templates/discoverRules.ts';
export {
  checkRule,
  correctRule,
  drillDown,
  enclose,
  findRecords,
  learn,
  nameSlot,
  parseRule,
  repairRule,
  retrain,
  rollUp,
  selectSlot,
  typeSlot,
  visibleSlots,
  withdrawCorrection,
} from './extraction/index.ts';
export type {
  Cell,
  Correction as RuleCorrection,
  DiscoverOptions,
  EncloseOptions,
  Encoding,
  Example,
  FoundRecord,
  KnownRecord,
  LearnOptions,
  Repair,
  Rule,
  Slot,
  Symptom,
  Value,
  Verdict,
} from './extraction/index.ts';
export { inferHierarchy } from './hierarchy/index.ts';
export type {
  Correction as TopicCorrection,
  HierarchyMethod,
  HierarchyOptions,
  ParentCandidate,
  Topic,
} from './hierarchy/index.ts';
export { InputError, LimitError } from './InputError.ts';
export type { Page, Sheets, Span } from './Page.ts';
export type { OnProgress, Progress } from './Progress.ts';
export { frameOf, read, type Kind, type PageRow, type ReadOptions, type Variant } from './reading/index.ts';
export type { Dataset } from './templates/Dataset.ts';
export { findDatasets, findTemplates } from './templates/findDatasets.ts';
export { extractTyped as extract, type TypedRow as Row } from './rows/extractTyped.ts';
export type { SlotType } from './values/SlotType.ts';
