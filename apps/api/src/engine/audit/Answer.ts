/** What is known of one address, from one request. */
export interface Answer {
  /** Null if none came, or none was asked for. */
  status: number | null;
  /** Where it sends its reader on to. */
  redirect?: string;
  /** The page that it gave the content of. */
  sameAs?: string;
  /** Why it gave nothing, or was not asked. */
  cause?: string;
  /** Whether a visitor would get nothing either. One who must sign in, or is no robot, may get more than we did. */
  isBroken?: boolean;
  /** Whether robots.txt forbids it. */
  isForbidden?: boolean;
  milliseconds?: number;
  /** Its `X-Robots-Tag`. */
  robots?: string | null;
}

export type Answers = Map<string, Answer>;

/** Browsers give up after as many. */
const MAX_HOPS = 20;
const WITHHELD_STATUSES = [401, 403, 407, 429];
const LAST_STATUS = 599;

export function isBrokenStatus(status: number): boolean {
  return status >= 400 && status <= LAST_STATUS && !WITHHELD_STATUSES.includes(status);
}

/** An address, and those that its redirects lead through. In a loop, the last is one that came before. */
export function chainFrom(url: string, answers: Answers): string[] {
  const chain = [url];
  for (
    let next = answers.get(url)?.redirect;
    next && chain.length <= MAX_HOPS;
    next = answers.get(next)?.redirect
  ) {
    if (chain.includes(next)) return [...chain, next];
    chain.push(next);
  }
  return chain;
}
