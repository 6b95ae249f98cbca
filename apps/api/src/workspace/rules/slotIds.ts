/** The engine tells slots apart within a rule. Clients need ids that are unique among all rules. */
export function joinSlotId(ruleId: string, slotId: string): string {
  return `${ruleId}:${slotId}`;
}

export function splitSlotId(id: string): { ruleId: string; slotId: string } {
  const [ruleId, slotId = ''] = id.split(':');
  return { ruleId, slotId };
}

/** Finds the project of a slot or a record, whose id begins with its rule's. */
export const IN_RULE = { table: '"Rule"', rowIdOf: (id: string): string => splitSlotId(id).ruleId };
