import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { serveNursery } from '../support/nursery.ts';
import { addMember, crawlProject, createProject, encloseList, invite, PASSWORD } from '../support/team.ts';
import {
  button,
  columnHolding,
  dragAcross,
  goToTab,
  inBrowser,
  nameBox,
  nameColumn,
  outlineOf,
  rowsOf,
  signIn,
  topic,
} from './browsing.ts';

const HOLD_MINING = path.join(os.tmpdir(), `siteloom-test-${randomUUID()}`);
const SLOW_MINING = {
  HOLD_MINING,
  NODE_OPTIONS: `--require ${JSON.stringify(path.resolve('test/browser/slowMining.cjs'))}`,
};

inBrowser('a team', teamwork, [], SLOW_MINING);

function teamwork(setting) {
  it('sees one another enclose and mine, name a slot and move a topic, with no reload', async () => {
    const { projectId, pages } = await crawlProject(setting.owner, setting.site.origin);
    const workbench = `/workbench?project=${projectId}&page=${pages['/ferns/'].id}`;
    const owner = await setting.open(workbench, setting.owner.email);

    await button(owner, 'Team').click();
    await button(owner, 'Create invitation link').click();
    const editor = await setting.open(await owner.getByLabel('Invitation link').inputValue());
    await button(owner, 'Close').click();
    await editor.getByLabel('Your name').fill('Editor');
    await editor.getByLabel('Email').fill('editor@example.org');
    await editor.getByRole('textbox', { name: 'Password' }).fill(PASSWORD);
    await button(editor, 'Create account').click();
    await editor.getByText('None yet.').waitFor();
    await owner.getByRole('group', { name: 'Who is here' }).getByLabel('Follow Editor').waitFor();

    let reloads = 0;
    for (const page of [owner, editor]) page.on('load', () => reloads++);

    await dragAcross(owner, 'li:first-child h2', 'li:last-child .needs');
    const letMiningEnd = () => fs.rmSync(HOLD_MINING, { force: true });
    onTestFinished(letMiningEnd);
    fs.writeFileSync(HOLD_MINING, '');
    await owner.keyboard.press('ControlOrMeta+C');
    await editor.getByText('Make a table by Owner').waitFor();
    await editor.getByText('Finding rows').first().waitFor();
    letMiningEnd();
    await editor.getByRole('region', { name: 'Rules' }).getByRole('link', { name: 'Open' }).click();
    const plant = await columnHolding(editor, 'Alder ferns');
    const needs = await columnHolding(editor, 'Clay');
    expect((await rowsOf(editor, 'Spreadsheet')).map((row) => row[plant - 1])).toEqual([
      'Alder ferns',
      'Brook ferns',
      'Copper ferns',
      'Dusk ferns',
    ]);

    await nameBox(editor, needs).pressSequentially('ne');
    await nameColumn(owner, 'Alder ferns', 'plant');
    await expect.poll(() => nameBox(editor, plant).inputValue()).toBe('plant');
    // The half-typed name has kept its text and its focus.
    await editor.keyboard.type('eds\n');
    await expect.poll(() => nameBox(owner, needs).inputValue()).toBe('needs');

    for (const page of [owner, editor]) await goToTab(page, 'Tree');
    await topic(editor, 'reeds').dragTo(topic(editor, 'ferns'));
    await expect.poll(() => outlineOf(owner)).toEqual(['Nursery', '  ferns', '  mosses']);
    await topic(owner, 'ferns').getByTitle('Open').click();
    await topic(owner, 'reeds').getByLabel('Placed by a person').waitFor();

    await expect.poll(() => outlineOf(editor)).toContain('    reeds');
    await topic(owner, 'reeds').dragTo(topic(owner, 'mosses'));
    await expect.poll(() => outlineOf(editor)).not.toContain('    reeds');
    expect(reloads).toBe(0);
  });

  it('watches a teammate’s crawl, and can cancel it', async () => {
    const site = await serveNursery((asked) => asked === '/reeds/' && new Promise(() => {}));
    onTestFinished(() => site.close());
    const projectId = await createProject(setting.owner);
    const { email } = await addMember(setting.server, setting.owner, projectId, 'EDITOR');
    const page = await setting.open(`/overview?project=${projectId}`, email);
    const { id } = await setting.owner.call('startCrawl', { projectId, url: site.origin }, 'id');

    await page.getByText('Started by Owner').waitFor();
    await button(page, 'Cancel').click();
    await page
      .getByText(/^Cancelled/)
      .first()
      .waitFor();
    expect(await setting.owner.read('job', id, 'state')).toEqual({ state: 'CANCELLED' });
  });

  it('leaves creating projects to the operator, until the operator allows it', async () => {
    const { email } = await addMember(
      setting.server,
      setting.owner,
      await createProject(setting.owner),
      'EDITOR',
    );
    const member = await setting.open('/', email);
    await member.getByText('Your projects').waitFor();
    expect(await member.getByLabel('Site address').count()).toBe(0);

    const operator = await setting.open('/', setting.owner.email);
    await button(operator, 'Your account').click();
    await operator.getByRole('menuitem', { name: 'Who may create projects' }).click();
    await operator.getByLabel('Email of their account').fill(email);
    await button(operator, 'Save').click();
    await operator.getByText('editor may now create projects.').waitFor();

    await member.reload();
    await member.getByLabel('Site address').waitFor();
  });

  it('shows a viewer the spreadsheet and the tree, and nothing to edit them with', async () => {
    const { projectId, pages } = await crawlProject(setting.owner, setting.site.origin);
    const ruleId = await encloseList(setting.owner, pages['/ferns/']);
    const { email } = await addMember(setting.server, setting.owner, projectId, 'VIEWER');
    const page = await setting.open(`/workbench?project=${projectId}&rule=${ruleId}`, email);

    await columnHolding(page, 'Alder ferns');
    expect(await page.getByRole('table').locator('input, button').count()).toBe(0);
    expect(await button(page, /Undo|Find lists|whole page|Run|Add a page/).count()).toBe(0);

    await goToTab(page, 'Tree');
    await topic(page, 'ferns').click();
    expect(await page.getByRole('tree').locator('[draggable=true], button').count()).toBe(0);
  });

  it('lets someone who has an account accept an invitation, once', async () => {
    const first = await crawlProject(setting.owner, setting.site.origin);
    const second = await crawlProject(setting.owner, setting.site.origin);
    const { email } = await addMember(setting.server, setting.owner, first.projectId, 'EDITOR');
    const { url } = await invite(setting.owner, second.projectId, 'EDITOR');

    const page = await setting.open(url);
    await button(page, 'I already have an account').click();
    await signIn(page, email);
    await button(page, 'Join as editor').click();
    await page.waitForURL(`**/overview?project=${second.projectId}`);

    await page.goto(url);
    await expect.poll(() => page.getByRole('main').innerText()).toContain('This invitation no longer works');
  });
}
