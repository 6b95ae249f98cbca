import { Robots } from '../../sources/fetching/Robots.ts';
import { perNode } from '../node/perNode.ts';

/** Long enough for all the assets of a few pages, and short enough that a site that was down is asked again. */
const MEMORY_MS = 60_000;

/** Gives what sites have lately said in their robots.txt. */
export const recentRobots = perNode(({ web: { fetcher } }) => {
  let robots = new Robots(fetcher);
  let since = Date.now();
  return (): Robots => {
    if (Date.now() - since > MEMORY_MS) [robots, since] = [new Robots(fetcher), Date.now()];
    return robots;
  };
});
