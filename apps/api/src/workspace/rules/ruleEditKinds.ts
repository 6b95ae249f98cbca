import type { Edit } from '../changes/Edit.ts';
import { ruleCorrection } from '../corrections/ruleCorrection.ts';
import { ruleName, ruleStatus, ruleTraining } from './ruleEdits.ts';
import { slotDrill } from './slotDrill.ts';
import { slotName, slotSelection, slotsSelection } from './slotEdits.ts';
import { ruleLocale, slotTyping } from './slotTyping.ts';

export const RULE_EDITS: Edit[] = [
  slotName,
  slotSelection,
  slotsSelection,
  slotDrill,
  slotTyping,
  ruleLocale,
  ruleName,
  ruleStatus,
  ruleTraining,
  ruleCorrection,
];
