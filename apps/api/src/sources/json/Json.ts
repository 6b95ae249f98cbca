export type Json = string | number | boolean | null | Json[] | JsonObject;
export type JsonObject = { [key: string]: Json };

const STRING_OR_LONG_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|(?<![\d.eE+-])(-?\d{16,})(?![\d.eE])/g;
/** Some services put this before their JSON, so that no other site can load it as a script. */
const GUARD = /^\)\]\}',?/;

export function isObject(value: Json | undefined): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function startsAsJson(text: string): boolean {
  return /^\s*(\)\]\}',?\s*)?[[{]/.test(text);
}

/** Throws a `SyntaxError`. Whole numbers that are too long to be exact, as ids often are, are read as text. */
export function parseJson(text: string): Json {
  const bare = text.trim().replace(GUARD, '');
  if (!/\d{16}/.test(bare)) return JSON.parse(bare);
  return JSON.parse(bare.replace(STRING_OR_LONG_NUMBER, (whole, digits) => (digits ? `"${digits}"` : whole)));
}
