import axeCore from 'axe-core';
import { expect } from 'vitest';

/** What axe finds serious in the app itself. The framed page is someone else's. */
async function faultsOf(page, options) {
  const { violations } = await page.evaluate(
    (options) => axe.run({ exclude: ['iframe'] }, { resultTypes: ['violations'], ...options }),
    options,
  );
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${page.url()} ${id}: ${html}`));
}

/** The themes differ in their colours alone, so the dark one is spared the other checks. */
export async function expectNoFaults(page) {
  if (!(await page.evaluate('"axe" in self'))) await page.evaluate(axeCore.source);
  await page.mouse.move(0, 0);
  for (const [colorScheme, options] of [['dark', { runOnly: ['color-contrast'] }], ['light']]) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await page.locator(`html[data-mantine-color-scheme=${colorScheme}]`).waitFor();
    await expect.poll(() => faultsOf(page, options)).toEqual([]);
  }
}
