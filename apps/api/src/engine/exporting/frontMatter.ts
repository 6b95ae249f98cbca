/** JSON lets these stand. YAML forbids them, or takes them for line breaks. */
const UNFIT_FOR_YAML = /[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g;

/** YAML in which every value is quoted, so that no text is taken for a number, a date or more YAML. */
export function frontMatter(fields: Record<string, string | string[] | null | undefined>): string {
  const lines = Object.entries(fields).flatMap(([name, value]) =>
    value?.length
      ? `${name}: ${Array.isArray(value) ? `[${value.map(quoted).join(', ')}]` : quoted(value)}`
      : [],
  );
  return `---\n${lines.join('\n')}\n---\n`;
}

function quoted(text: string): string {
  return JSON.stringify(text.toWellFormed()).replace(
    UNFIT_FOR_YAML,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
