import { counted } from '../engine/counted.ts';
import { FORBIDDEN } from './Robots.ts';

/** Counts the links that a crawl left alone, so that a short crawl is no riddle. */
export class SkipCount {
  #forbidden = 0;
  #others = 0;

  add(cause: string): void {
    if (cause === FORBIDDEN) this.#forbidden++;
    else this.#others++;
  }

  /** A sentence that starts with a space, or nothing. */
  summary(): string {
    const kinds = [
      this.#forbidden > 0 && `${counted(this.#forbidden, 'link')} that robots.txt forbids`,
      this.#others > 0 && `${counted(this.#others, 'link')} leading to other files or sites`,
    ].filter(Boolean);
    return kinds.length > 0 ? ` Left ${kinds.join(' and ')}.` : '';
  }
}
