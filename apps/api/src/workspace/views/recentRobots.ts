import type { Fetcher } from '../../sources/fetching/Fetcher.ts';
import { Robots } from '../../sources/fetching/Robots.ts';

/** Long enough for all the assets of a few pages, and short enough that a site that was down is asked again. */
const MEMORY_MS = 60_000;

/** Gives what sites have lately said in their robots.txt. */
export function recentRobots(fetcher: Fetcher): () => Robots {
  let robots = new Robots(fetcher);
  let since = Date.now();
  return () => {
    if (Date.now() - since > MEMORY_MS) [robots, since] = [new Robots(fetcher), Date.now()];
    return robots;
  };
}
