import { expect, it } from 'vitest';
import { addMember, createProject } from '../support/team.ts';
import { button, inBrowser } from './browsing.ts';

inBrowser('a project as a whole', (setting) => {
  async function choose(page, project: string, item: string) {
    await button(page, project).click();
    await page.getByRole('menuitem', { name: item }).click();
  }

  it('is renamed for everyone, and deleted once its owner has typed that name', async () => {
    const projectId = await createProject(setting.owner);
    const editor = await addMember(setting.server, setting.owner, projectId, 'EDITOR');
    const page = await setting.open(`/overview?project=${projectId}`, setting.owner.email);
    await choose(page, 'Nursery', 'Rename the project');
    await page.getByLabel('Project name').fill('Ferns');
    await page.keyboard.press('Enter');
    await expect.poll(() => page.title()).toBe('Overview · Ferns');
    await page.locator('h1 button:focus').waitFor();
    await editor.call('renameProject', { projectId, name: 'Mosses' });

    await choose(page, 'Mosses', 'Delete the project');
    const confirm = button(page.getByRole('dialog'), 'Delete project');
    expect(await confirm.isDisabled()).toBe(true);
    await page.getByLabel('Type “Mosses” to confirm').fill('Mosses');
    await confirm.click();
    await page.waitForURL(`${setting.server.origin}/`);
    expect(await setting.owner.ask('{ projects { totalCount } }')).toEqual({ totalCount: 0 });
  });

  it('is opened again by a window that has seen more changes than the server has, as after a restore', async () => {
    const projectId = await createProject(setting.owner);
    const page = await setting.open('/', setting.owner.email);
    await page.route('**/graphql', async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: (await response.text()).replace('"seq":0', '"seq":7') });
    });
    await page.locator(`a[href*="${projectId}"]`).click();
    await page.getByText('This window is out of date').waitFor();

    await page.unrouteAll({ behavior: 'wait' });
    await button(page, 'Open the project again').click();
    await page.getByRole('region', { name: 'Add pages' }).waitFor();
  });
});
