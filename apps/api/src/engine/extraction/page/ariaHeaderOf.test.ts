import { expect, it } from 'vitest';
import { discover } from '../index.ts';
import { BOOKS, each, pageOf, pick, rowsOf } from '../pages.fixture.ts';

it.each([true, false])(
  'names the columns of a grid by its headers, with numbered columns: %s',
  (isNumbered) => {
    const row = (role, texts) =>
      `<div role="row">${texts.map((text, at) => `<div role="${role}" class="cell-normal-height" ${isNumbered ? `aria-colindex="${at + 1}"` : ''}>${text}</div>`).join('')}</div>`;
    const body = each(BOOKS, ({ title, town }) => row('gridcell', [title, town]));
    const page = pageOf(
      `<div role="grid"><div>${row('columnheader', ['title', 'town'])}</div><div>${body}</div></div>`,
    );
    expect(rowsOf(discover([page])[0], page)).toEqual(pick(BOOKS, 'title', 'town'));
  },
);
