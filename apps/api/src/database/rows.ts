export type {
  Asset as AssetRow,
  Change as ChangeRow,
  Failure as FailureRow,
  Hierarchy as HierarchyRow,
  Job as JobRow,
  Member as MemberRow,
  Page as PageRow,
  PageVersion as PageVersionRow,
  Project as ProjectRow,
  Record as RecordRow,
  Rule as RuleRow,
  Run as RunRow,
  Topic as TopicRow,
  TrainingRecord as TrainingRecordRow,
  User as UserRow,
} from './generated/client.ts';
export { JobKind, JobState, Role, RuleStatus, RunScope } from './generated/enums.ts';
