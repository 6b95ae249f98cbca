/** "1 page", "1,169 pages". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** What to call a page. */
export function titleOf(page: { title: string | null; url: string }): string {
  return page.title || pathOf(page.url);
}

/** An address without its site, which the pages of a project share, and with its letters unescaped. */
export function pathOf(url: string): string {
  const path = url.replace(/^[a-z]+:\/\/[^/]*/i, '') || '/';
  try {
    return decodeURI(path);
  } catch {
    return path;
  }
}

const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

export function timeAgo(time: string, now: number): string {
  const elapsed = now - Date.parse(time);
  for (const [unit, length] of UNITS) {
    if (elapsed >= length) return `${counted(Math.floor(elapsed / length), unit)} ago`;
  }
  return 'just now';
}

/** A confidence from 0 to 1, as "62% sure". */
export function sureness(confidence: number): string {
  return `${Math.round(100 * confidence)}% sure`;
}

export function dayOf(time: string): string {
  return new Date(time).toLocaleDateString('en', { dateStyle: 'medium' });
}

export function momentOf(time: string): string {
  return new Date(time).toLocaleString('en', { dateStyle: 'medium', timeStyle: 'short' });
}
