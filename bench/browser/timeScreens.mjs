import { withBrowser } from '../support/withBrowser.mjs';
import { CELL, SHOWN_PAGE } from './selectors.mjs';
import { mediansOf, timeFrames, timeOpening } from './stopwatch.mjs';

const SUBTOPIC = '[role=treeitem][aria-level="2"]';
const FRAMES = 300;
const PIXELS_A_FRAME = 32;

/** Each screen's address, and the element that shows once it has what it is there for. */
export function screensOf({ projectId, ruleId }) {
  const [project, rule] = [`project=${projectId}`, `rule=${ruleId}`];
  return {
    projects: ['/', 'main a[href^="/overview"]'],
    overview: [`/overview?${project}`, '[aria-label="Rule name"]'],
    pages: [`/pages?${project}`, '[aria-label=Pages] [role=row]'],
    outline: [`/tree?${project}`, SUBTOPIC],
    picture: [`/tree?${project}&view=picture`, 'main canvas[width]'],
    workbench: [`/workbench?${project}&${rule}`, `main:has(${SHOWN_PAGE}) ${CELL}`],
    records: [`/records?${project}&${rule}`, CELL],
    GraphiQL: [`/explorer?${project}&${rule}`, '.CodeMirror-line'],
  };
}

/** Those that are empty unless the project has been crawled and audited, has a page to review and has had its methods compared. */
export function furtherScreensOf({ projectId }) {
  return {
    crawls: [`/crawls?project=${projectId}&list=queued`, '[role=tabpanel] a'],
    audit: [`/audit?project=${projectId}`, 'main:has(canvas[width]) [role=listitem]'],
    review: [`/tree?project=${projectId}&view=review`, `main:has(${SHOWN_PAGE}) [aria-label=Review]`],
    compare: [`/tree?project=${projectId}&view=compare`, CELL],
  };
}

/** The median time to open each of some screens. */
export function timeScreens({ server, owner }, screens, roundCount = 3) {
  return withBrowser(server, async (openAs) => {
    const page = await openAs(owner);
    return mediansOf(roundCount, async () => {
      const opening = {};
      for (const [name, [address, selector]] of Object.entries(screens))
        opening[`open ${name}`] = await timeOpening(page, address, selector);
      return opening;
    });
  });
}

/** The time of each frame while the outline is scrolled, with its first topic open. Its rows are read meanwhile. */
export function timeOutline({ server, owner }, { projectId }) {
  return withBrowser(server, async (openAs) => {
    const page = await openAs(owner);
    await page.goto(`/tree?project=${projectId}`);
    await page.locator(SUBTOPIC).first().getByTitle('Open').click();
    await page.waitForSelector('[role=treeitem][aria-level="3"]');
    return timeFrames(page.getByRole('tree'), FRAMES, PIXELS_A_FRAME);
  });
}
