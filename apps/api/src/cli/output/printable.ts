/** Text that a terminal shows and does not obey, and that cannot reverse the text around it. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]|[\u202A-\u202E\u2066-\u2069]/gu, '\uFFFD');
}
