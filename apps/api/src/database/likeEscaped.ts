/** Text for a LIKE pattern, in which it matches only itself. */
export function likeEscaped(text: string): string {
  return text.replace(/[\\%_]/g, '\\$&');
}
