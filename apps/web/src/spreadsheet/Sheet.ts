import type { Teaching } from '../teaching/TeachableCell.tsx';
import type { Pointed } from '../workbench/RecordMarks.tsx';
import type { ShownSlot } from '../workbench/useRule.ts';
import type { RuleRecords } from '../workbench/useRuleRecords.ts';

export interface HeldColumn {
  slot: ShownSlot;
  index: number;
  /** Whether its name holds text that is not saved. */
  isTyping: boolean;
}

/** What the spreadsheet is drawn from, whichever way it lies. */
export interface Sheet {
  ruleId: string;
  slots: ShownSlot[];
  records: RuleRecords;
  teaching: Teaching;
  /** The column whose name has the focus, here or with the teammate whom one follows. */
  namingId: string | undefined;
  onNaming: (held: HeldColumn | undefined) => void;
  pointed: Pointed;
  onPoint: (pointed: Pointed) => void;
}
