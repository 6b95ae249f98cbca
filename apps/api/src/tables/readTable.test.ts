import { describe, expect, it } from 'vitest';
import { readTable } from './readTable.ts';

const read = (content: string | Buffer) => readTable('examples', Buffer.from(content), '_url');

describe('readTable', () => {
  it.each([
    ['commas', '_url,name,price\na.html,Café,"1,50"\n'],
    ['semicolons', '\uFEFF_url;name;price\r\na.html;Café;1,50\r\n'],
    ['tabs, in UTF-16', Buffer.from('\uFEFF_url\tname\tprice\na.html\tCafé\t1,50', 'utf16le')],
    ['a named delimiter', 'sep=;\n_url;name;price\na.html;Café;1,50'],
    ['spaces', '_url, name , price\na.html, Café , "1,50" \n'],
    [
      'a title, empty rows and empty columns',
      'Menu, 2024, draft, v2, old, x\n\n;_url;name;price;\n;;;;\n;a.html;Café;1,50;',
    ],
    ['JSON Lines', '\uFEFF\n{"_url":"a.html","name":"Café","price":"1,50"}\r\n\r\n'],
    ['a JSON list', '[\n  {\n "_url":"a.html",\n"name":"Café","price":"1,50"}\n]'],
  ])('reads a file with %s', async (_, content) => {
    expect((await read(content)).map(({ values }) => values)).toEqual([
      { _url: 'a.html', name: 'Café', price: '1,50' },
    ]);
  });

  it('numbers rows as a spreadsheet does', async () => {
    expect(await read('tags\n"a\nb"\n\n12" record')).toEqual([
      { place: 'examples, row 2', values: { tags: ['a', 'b'] } },
      { place: 'examples, row 4', values: { tags: '12" record' } },
    ]);
  });

  it('keeps empty cells between tabs in their places', async () => {
    expect((await read('a\tb\tc\td\n\t"2"\t\t4'))[0].values).toEqual({ a: null, b: '2', c: null, d: '4' });
  });

  it('takes any name for a column, and a number as its text', async () => {
    expect(Object.entries((await read('__proto__\n1'))[0].values)).toEqual([['__proto__', '1']]);
    expect(Object.entries((await read('{"__proto__":1}'))[0].values)).toEqual([['__proto__', '1']]);
  });

  it.each([
    ['a,b\n1,2,3', 'examples, row 2: "3" is in a column with no name.'],
    ['a,a\n1,2', 'examples has two columns named "a". Rename one.'],
    ['a,b\n"1,2', 'examples cannot be read as CSV. Quote Not Closed'],
    ['{"a":1}\n{"a"', 'examples, row 2: It is not a JSON object.'],
    ['{"a":{"b":1}}', 'examples, row 1: "a" must be text, a list of texts, or null.'],
    ['PK\x03\x04…', 'examples is damaged, or is not an xlsx workbook.'],
    [Buffer.from('name\nCafé\n', 'latin1'), 'examples is not UTF-8 text. Save it as UTF-8'],
  ])('names the fault in %j', async (content, message) => {
    await expect(read(content)).rejects.toThrow(message);
  });
});
