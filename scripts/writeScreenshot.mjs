// Writes the README's picture: two accounts at work on the sample site, as the first of them sees it.

import { withBrowser } from '../bench/support/withBrowser.mjs';
import { withServer } from '../bench/support/withServer.mjs';
import { invite, pagesOf, signUp, slotHolding } from '../test/support/team.ts';

const WINDOW = { viewport: { width: 1366, height: 620 }, deviceScaleFactor: 1.5 };
const NAMES = { 'Lantern Basil': 'plant', 'Ocimum basilicum': 'species' };

/** A rule for the sample site's list of herbs. Answers with its address. */
async function prepare(owner, projectId) {
  await owner.finish('importSample', { projectId });
  const { id: pageId, html } = (await pagesOf(owner, projectId))['/herbs/index.html'];
  const block = { pageId, start: html.indexOf('<ul class="packets">'), end: html.indexOf('</main>') };
  const [{ id: ruleId }] = (await owner.finish('enclose', block)).rules;
  for (const [value, name] of Object.entries(NAMES)) {
    await owner.call('nameSlot', { slotId: (await slotHolding(owner, ruleId, value)).id, name });
  }
  return `/workbench?project=${projectId}&rule=${ruleId}`;
}

await withServer('embedded', async ({ server, owner }) => {
  const { id: projectId } = await owner.call('createProject', { name: 'Sample site' }, 'id');
  const address = await prepare(owner, projectId);
  const editor = await signUp(server, (await invite(owner, projectId, 'EDITOR')).code, 'Editor');

  await withBrowser(
    server,
    async (openAs) => {
      const [own, other] = [await openAs(owner), await openAs(editor)];
      await Promise.all([own, other].map((page) => page.goto(address)));
      await other.getByLabel('Name of column 3', { exact: true }).focus();

      await own.getByLabel('Selected by Editor').waitFor();
      await own.getByRole('cell', { name: 'Thymus vulgaris' }).hover();
      await own.locator('[data-mark=value]').waitFor();
      await own.screenshot({ path: 'docs/workbench.png', animations: 'disabled' });
    },
    WINDOW,
  );
});
