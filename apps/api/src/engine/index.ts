// The library: what `import … from 'siteloom'` gives.

export {
  discover,
  drillDown,
  enclose,
  extract,
  learn,
  nameSlot,
  parseRule,
  retrain,
  rollUp,
  selectSlot,
  visibleSlots,
} from './extraction/index.ts';
export type { Encoding, Example, Row, Rule, Slot, Value } from './extraction/index.ts';
export { inferHierarchy } from './hierarchy/index.ts';
export type { Correction, HierarchyMethod, HierarchyOptions, Topic } from './hierarchy/index.ts';
export { InputError, LimitError } from './InputError.ts';
export type { Page, Span } from './Page.ts';
export type { OnProgress, Progress } from './Progress.ts';
