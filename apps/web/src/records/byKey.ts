/** What a record's values hold for a column, which may be named like something that every object inherits. */
export function valueByKey(values: unknown, key: string): unknown {
  return values ? Object.getOwnPropertyDescriptor(values, key)?.value : undefined;
}

export function textByKey(values: unknown, key: string): string {
  return [valueByKey(values, key) ?? []].flat().join(' | ');
}
