/** The root of the XML that JSON is stored as. */
export const JSON_ROOT = 'json';
/** The attribute of a value that is one of a list, however short. */
export const LISTED = 'in';

/** Whether a page's source stands for JSON. Its fields are then the site's own: each is a column, and is kept whole. */
export function isFromJson(source: string): boolean {
  return source.startsWith(`<${JSON_ROOT}>`);
}
