/** The text, or its start and "…", in at most `length` code units. No surrogate pair is split. */
export function shortened(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1).replace(/\p{Surrogate}$/u, '')}…` : text;
}
