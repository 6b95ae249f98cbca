import type { Transaction } from '../../database/openDatabase.ts';
import { storable } from '../../database/storable.ts';
import { claim } from '../../engine/extraction/rules/columns.ts';
import { shortened } from '../../engine/shortened.ts';
import type { Trained } from './ruleTasks.ts';

const LONGEST_QUOTE = 30;

/**
 * The engine calls a rule after its page, and one page can give several. Where that name is taken, the table's first
 * value goes with it, and failing that a number.
 */
export async function nameApart(
  transaction: Transaction,
  projectId: string,
  made: Trained[],
): Promise<Trained[]> {
  const others = await transaction.rule.findMany({
    where: { projectId, status: 'ACTIVE' },
    select: { name: true },
  });
  const taken = new Set(others.map(({ name }) => name));
  return made.map((trained) => {
    const { rule, firstValue } = trained;
    const quote =
      taken.has(storable(rule.name)) && firstValue ? ` (${shortened(firstValue, LONGEST_QUOTE)})` : '';
    return { ...trained, rule: { ...rule, name: claim(storable(rule.name + quote), ' ', taken) } };
  });
}
