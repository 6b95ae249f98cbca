import type { TypedColumn } from '../../../engine/rows/typedColumns.ts';
import { findColumn } from '../query/findColumn.ts';
import type { View } from '../query/View.ts';
import type { PublishedRule } from './publishedRules.ts';
import { namedColumns, topicFieldOf } from './recordFields.ts';

const SHOWN_COLUMNS = 8;

/** A query of a project's own endpoint that works as it stands, and gives a view. Without one, it shows how to filter and sort. */
export function exampleQuery(rule: PublishedRule | undefined, view: View): string {
  if (!rule) return '# Each rule that you make is given a field here.\n{\n  _datasets\n}\n';
  const columns = namedColumns(rule.columns);
  const names = [...columns.keys()];
  const sorted =
    [...columns].find(([, { type }]) => ['money', 'number', 'date'].includes(type))?.[0] ?? names[0];
  const usual = [`where: { ${names[0]}: { flagged: false } }`, `orderBy: { ${sorted}: ASC }`];
  const asked = argumentsOf(view, columns);
  return [
    '{',
    `  ${rule.field}(`,
    ...(asked.length > 0 ? asked : usual).map((line) => `    ${line}`),
    '    first: 20',
    '  ) {',
    ...[...names.slice(0, SHOWN_COLUMNS), topicFieldOf(columns), '_url'].map((name) => `    ${name}`),
    '  }',
    '}\n',
  ].join('\n');
}

function argumentsOf({ where = [], orderBy, ...filters }: View, columns: Map<string, TypedColumn>): string[] {
  const nameOf = (slot: string): string => {
    const column = findColumn([...columns.values()], slot);
    return [...columns.keys()][[...columns.values()].indexOf(column)];
  };
  const conditions = [...new Set(where.map(({ slot }) => nameOf(slot)))].map((name) => {
    const tests = where.flatMap(({ slot, ...own }) => (nameOf(slot) === name ? membersOf(own) : []));
    return `${name}: { ${tests.join(', ')} }`;
  });
  return [
    ...(conditions.length > 0 ? [`where: { ${conditions.join(', ')} }`] : []),
    ...membersOf(filters),
    ...(orderBy ? [`orderBy: { ${nameOf(orderBy.slot)}: ${orderBy.descending ? 'DESC' : 'ASC'} }`] : []),
  ];
}

/** JSON's scalars, and its lists of them, are GraphQL's too. */
function membersOf(values: object): string[] {
  return Object.entries(values).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}: ${JSON.stringify(value)}`,
  );
}
