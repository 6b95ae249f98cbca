import { timeFrames } from '../browser/stopwatch.mjs';
import { secondsOf, spread } from '../support/figures.mjs';
import { withBrowser } from '../support/withBrowser.mjs';

const FRAMES = 300;
const PIXELS_A_FRAME = 16;

/** Scrolls the grid in Chromium, and then jumps to its last record. */
export function timeGrid({ server, owner }, { projectId, ruleId }, count) {
  return withBrowser(server, async (openAs) => {
    const page = await openAs(owner);
    await page.goto(`/records?project=${projectId}&rule=${ruleId}`);
    const grid = page.getByRole('table', { name: 'Records' });
    const filled = (row) =>
      grid
        .locator(`[aria-rowindex="${row + 1}"] [role=cell]`)
        .first()
        .waitFor();
    await filled(1);

    console.log(`a frame while scrolling: ${spread(await timeFrames(grid, FRAMES, PIXELS_A_FRAME))}`);
    const seconds = await secondsOf(async () => {
      await grid.evaluate((element) => (element.scrollTop = element.scrollHeight));
      await filled(count);
    });
    console.log(`a jump to the last record: ${Math.round(1000 * seconds)} ms`);
  });
}
