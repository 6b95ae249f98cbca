import type { Transaction } from '../../database/openDatabase.ts';
import { claim, identifierOf } from '../../engine/extraction/rules/columns.ts';

/** Each has types of its own, so that a client's fragments hold too. */
const MAX_FORMER_FIELDS = 10;

/**
 * Gives a field at the project's own endpoint to each active rule that is new or renamed. Scripts rely on these, so
 * no other active rule's field changes. A name that a rule has given up, or was deleted with, goes to the next that has it.
 */
export async function assignEndpointFields(transaction: Transaction, projectId: string): Promise<void> {
  const rules = await transaction.rule.findMany({
    where: { projectId },
    orderBy: { position: 'asc' },
    select: { id: true, name: true, status: true, endpointField: true, formerEndpointFields: true },
  });
  const active = rules.filter(({ status }) => status === 'ACTIVE');
  const changed = new Set<(typeof rules)[number]>();

  for (const rule of active) {
    const wanted = fieldOf(rule.name);
    if (rule.endpointField?.split('_')[0] === wanted) continue;
    const others = rules.filter((other) => other !== rule);
    const field = active.some(({ endpointField }) => endpointField === wanted)
      ? claim(wanted, '_', new Set(others.flatMap(fieldsOf)))
      : wanted;
    for (const other of others.filter((each) => fieldsOf(each).includes(field))) {
      if (other.endpointField === field) other.endpointField = null;
      other.formerEndpointFields = other.formerEndpointFields.filter((former) => former !== field);
      changed.add(other);
    }
    rule.formerEndpointFields = fieldsOf(rule)
      .filter((former) => former !== field)
      .slice(0, MAX_FORMER_FIELDS);
    rule.endpointField = field;
    changed.add(rule);
  }
  for (const { id, endpointField, formerEndpointFields } of changed) {
    await transaction.rule.update({ where: { id }, data: { endpointField, formerEndpointFields } });
  }
}

function fieldsOf(rule: { endpointField: string | null; formerEndpointFields: string[] }): string[] {
  return [rule.endpointField ?? [], rule.formerEndpointFields].flat();
}

/** It has no underscore, so it is never another rule's numbered field, such as `books_2`, or its count. */
function fieldOf(name: string): string {
  const isLatin = /^\P{L}*\p{Script=Latin}/u.test(name);
  return isLatin ? identifierOf(name.trim().replace(/^\d/, 'rule $&')) : 'records';
}
