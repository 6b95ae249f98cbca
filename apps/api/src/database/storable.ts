/** PostgreSQL holds neither NUL nor a lone surrogate. Each becomes one U+FFFD, so offsets stay as they were. */
export function storable(text: string): string {
  return text.toWellFormed().replaceAll('\0', '\uFFFD');
}

/** JSON text that a jsonb column accepts. */
export function storableJson(value: unknown): string {
  const plain = JSON.stringify(value);
  // JSON escapes exactly these characters in this way, and a replacer takes three times as long.
  if (!/\\u(?:0000|d[89a-f])/.test(plain)) return plain;
  return JSON.stringify(value, (_key, item: unknown) => (typeof item === 'string' ? storable(item) : item));
}
