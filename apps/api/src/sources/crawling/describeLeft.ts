import { ACTS } from '../../engine/acts.ts';
import { counted } from '../../engine/counted.ts';
import { FORBIDDEN } from '../fetching/Robots.ts';
import type { Counts } from './Frontier.ts';
import { ASKS_FOR_LOGIN } from './PageJudge.ts';
import { REORDERS, TRAP } from './traps.ts';

/** Says what a crawl left out and why: a sentence that starts with a space, or an empty string. */
export async function describeLeft(
  { FILE, SKIPPED }: Counts,
  skippedFor: (causes: string[]) => number | Promise<number>,
): Promise<string> {
  const forbidden = await skippedFor([FORBIDDEN]);
  const endless = await skippedFor(Object.values(TRAP));
  const acting = await skippedFor([ACTS]);
  const reordering = await skippedFor([REORDERS]);
  const signingIn = await skippedFor([ASKS_FOR_LOGIN]);
  const others = SKIPPED - forbidden - endless - acting - reordering - signingIn;
  const kinds = [
    forbidden > 0 && `${counted(forbidden, 'link')} that robots.txt forbids`,
    endless > 0 && `${counted(endless, 'link')} into endless calendars, lists or filters`,
    acting > 0 && `${counted(acting, 'link')} that would act on the site`,
    reordering > 0 && `${counted(reordering, 'link')} to a list in another order`,
    signingIn > 0 && `${counted(signingIn, 'link')} to a sign-in form`,
    others > 0 && `${counted(others, 'link')} outside its scope`,
    FILE > 0 && `${counted(FILE, 'file')} of another type`,
  ].filter((kind) => kind !== false);
  return kinds.length > 0 ? ` Left ${new Intl.ListFormat('en-GB').format(kinds)}.` : '';
}
