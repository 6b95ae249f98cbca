// Each function answers with the median time, in milliseconds, of each thing that it does in Chromium.

import { importPages } from '../../test/support/splitShop.ts';
import { addMember, pagesOf } from '../../test/support/team.ts';
import { withBrowser } from '../support/withBrowser.mjs';
import { mediansOf, timeAction, timeOpening } from './stopwatch.mjs';

const SHOWN_PAGE = '[aria-label="The page"][aria-busy=false]';
const CELL = '[role=cell]';

const plant = (_, id) => `
  <li class="plant">
    <h2><a href="/plants/${id}">Plant ${id}</a></h2>
    <p class="price">£${2 + (id % 37)}.50, ${10 + (id % 9)} left</p>
    ${id % 3 ? `<p class="note">Hardy to minus ${id % 20}</p>` : ''}
  </li>`;

/** Makes a table of a list of so many rows, and edits it while a teammate watches. */
export async function timeWorkbench({ server, owner }, rowCount, roundCount = 3) {
  const html = `<title>Plants</title><ul>${Array.from({ length: rowCount }, plant).join('')}</ul>`;
  const projectId = await importPages(owner, [{ url: 'https://shop.example/', html }]);
  const pageId = (await pagesOf(owner, projectId, 'id'))['/'].id;
  const editor = await addMember(server, owner, projectId, 'EDITOR');

  return withBrowser(server, async (openAs) => {
    const [own, other] = [await openAs(owner), await openAs(editor)];
    const labelled = (label) => own.getByLabel(label, { exact: true });

    return mediansOf(roundCount, async () => {
      await own.goto(`/workbench?project=${projectId}&page=${pageId}`);
      await own.locator(SHOWN_PAGE).press('Enter');
      const [table] = await timeAction([own], CELL, () => own.keyboard.press('ControlOrMeta+C'));

      await other.goto(own.url());
      await Promise.all([CELL, SHOWN_PAGE].map((selector) => other.waitForSelector(selector)));
      const [tick, tickElsewhere] = await timeAction(
        [own, other],
        '[aria-label="Keep column 1"]:checked',
        () => labelled('Keep column 1').click(),
      );
      await labelled('Name of column 2').fill('price');
      const [name] = await timeAction([own], '[aria-label="Keep column 2"]:checked', () =>
        own.keyboard.press('Enter'),
      );
      const [split] = await timeAction([own], `${CELL} [title="0"]`, () =>
        own.getByLabel(/^Split column 1/).click(),
      );
      return {
        'make a table': table,
        'tick a column': tick,
        'see a teammate’s tick': tickElsewhere,
        'name a column': name,
        'split a column': split,
      };
    });
  });
}

/** Each screen's address, and the element that shows once it has what it is there for. */
const screensOf = (project, rule) => ({
  projects: ['/', 'main a[href^="/overview"]'],
  overview: [`/overview?${project}`, '[aria-label="Rule name"]'],
  pages: [`/pages?${project}`, '[aria-label=Pages] [role=row]'],
  outline: [`/tree?${project}`, '[role=treeitem][aria-level="2"]'],
  picture: [`/tree?${project}&view=picture`, 'main canvas'],
  workbench: [`/workbench?${project}&${rule}`, `main:has(${SHOWN_PAGE}) ${CELL}`],
  records: [`/records?${project}&${rule}`, CELL],
  GraphiQL: [`/explorer?${project}&${rule}`, '.CodeMirror-line'],
});

/** Opens each screen of a project that has a tree, and a rule that has been run. */
export function timeScreens({ server, owner }, { projectId, ruleId }, roundCount = 3) {
  const screens = Object.entries(screensOf(`project=${projectId}`, `rule=${ruleId}`));
  return withBrowser(server, async (openAs) => {
    const page = await openAs(owner);
    return mediansOf(roundCount, async () => {
      const times = {};
      for (const [name, [address, selector]] of screens)
        times[`open ${name}`] = await timeOpening(page, address, selector);
      return times;
    });
  });
}
