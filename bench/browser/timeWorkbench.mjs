import { importPages } from '../../test/support/splitShop.ts';
import { addMember, pagesOf, slotHolding } from '../../test/support/team.ts';
import { withBrowser } from '../support/withBrowser.mjs';
import { CELL, SHOWN_PAGE } from './selectors.mjs';
import { mediansOf, timeClick, timeKey, timeOpening, timeRequest } from './stopwatch.mjs';

const plant = (_, id) => `
  <li class="plant">
    <h2><a href="/plants/${id}">Plant ${id}</a></h2>
    <p class="price">£${2 + (id % 37)}.50, ${10 + (id % 9)} left</p>
    ${id % 3 ? `<p class="note">Hardy to minus ${id % 20}</p>` : ''}
  </li>`;

const tickOf = (column) => `[aria-label="Keep column ${column}"]`;

/** Makes a table of a list of so many rows and edits it, each round in an app that has just started. */
export async function timeWorkbench({ server, owner }, rowCount, roundCount = 3) {
  const html = `<title>Plants</title><ul>${Array.from({ length: rowCount }, plant).join('')}</ul>`;
  const projectId = await importPages(owner, [{ url: 'https://shop.example/', html }]);
  const address = `/workbench?project=${projectId}&page=${(await pagesOf(owner, projectId, 'id'))['/'].id}`;
  const teammate = await addMember(server, owner, projectId, 'EDITOR');

  return withBrowser(server, async (openAs) => {
    const page = await openAs(owner);
    const button = (name) => page.getByRole('button', { name });

    return mediansOf(roundCount, async () => {
      const times = {};
      await page.goto(address);
      await page.waitForSelector(SHOWN_PAGE);
      times['find lists'] = await timeClick(button('Find lists for me'), CELL);

      times['show the page'] = await timeOpening(page, address, SHOWN_PAGE);
      await page.locator(SHOWN_PAGE).press('Enter');
      times['make a table'] = await timeKey(page, 'ControlOrMeta+C', CELL);

      const { id: slotId } = await slotHolding(
        owner,
        new URL(page.url()).searchParams.get('rule'),
        'Plant 0',
      );
      const tick = () => teammate.call('selectSlot', { slotId, selected: true });
      times['see a teammate’s tick'] = await timeRequest(page, tick, `${tickOf(1)}:checked`);
      times['tick a column'] = await timeClick(page.locator(tickOf(3)), `${tickOf(3)}:checked`);
      await page.getByLabel('Name of column 2', { exact: true }).fill('price');
      times['name a column'] = await timeKey(page, 'Enter', `${tickOf(2)}:checked`);
      times['split a column'] = await timeClick(button(/^Split column 1/), `${CELL} [title="0"]`);

      await button('Hardy to minus 1').first().click();
      times['correct a cell'] = await timeClick(button('It has none'), `${CELL} [aria-label=Corrected]`);
      return times;
    });
  });
}
