import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { readTable } from './readTable.ts';

const read = (content: string | Buffer) => readTable('examples', Buffer.from(content), '_url');

/** A number names one of the formats that spreadsheets have built in. */
const FORMATS = [
  14,
  31,
  'General',
  '"£"#,##0.00',
  '0%',
  '000',
  'd mmmm yyyy',
  'hh:mm',
  '[h]:mm:ss',
  'yyyy-mm-dd hh:mm',
];
const text = (reference: string, shown: string) =>
  `<c r="${reference}" t="inlineStr"><is><t>${shown}</t></is></c>`;
const number = (reference: string, value: number, format: string | number) =>
  `<c r="${reference}" s="${FORMATS.indexOf(format)}"><v>${value}</v></c>`;

/** A sheet whose name is in brackets is hidden. */
function workbook(sheets: Record<string, string[]>, settings = '') {
  const names = Object.keys(sheets);
  const types = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const links = (targets: string[][]) =>
    `<Relationships>${targets.map(([type, name]) => `<Relationship Id="${name}" Type="${types}/${type}" Target="${name}.xml"/>`).join('')}</Relationships>`;
  const listed = names.map(
    (name) => `<sheet name="${name}" r:id="${name}" state="${name.startsWith('(') ? 'hidden' : 'visible'}"/>`,
  );
  const formats = FORMATS.map((code, id) => `<numFmt numFmtId="${164 + id}" formatCode='${code}'/>`);
  const styles = FORMATS.map(
    (code, id) => `<xf numFmtId="${typeof code === 'number' ? code : 164 + id}" applyNumberFormat="1"/>`,
  );
  const parts = [
    ['[Content_Types].xml', '<Types/>'],
    ['_rels/.rels', links([['officeDocument', 'book']])],
    ['_rels/book.xml.rels', links([['styles', 'styles'], ...names.map((name) => ['worksheet', name])])],
    ['book.xml', `<workbook><workbookPr ${settings}/><sheets>${listed.join('')}</sheets></workbook>`],
    [
      'styles.xml',
      `<styleSheet><numFmts>${formats.join('')}</numFmts><cellXfs>${styles.join('')}</cellXfs></styleSheet>`,
    ],
    ...names.map((name) => [
      `${name}.xml`,
      `<worksheet><sheetData>${sheets[name].map((cells) => `<row>${cells}</row>`).join('')}</sheetData></worksheet>`,
    ]),
  ];
  return Buffer.from(zipSync(Object.fromEntries(parts.map(([path, xml]) => [path, strToU8(xml)]))));
}

describe('a workbook', () => {
  it.each([
    [1204.5, '"£"#,##0.00', '£1,204.50'],
    [0.15, '0%', '15%'],
    [7, '000', '007'],
    [44259, 'd mmmm yyyy', '4 March 2021'],
    [44259, 14, '3/4/2021'],
    [44259, 31, '2021-03-04'],
    [0.75, 'hh:mm', '18:00'],
    [1.5, '[h]:mm:ss', '36:00:00'],
    [44283.0625, 'yyyy-mm-dd hh:mm', '2021-03-28 01:30'],
    [9780306406157, 'General', '9780306406157'],
    [0.1 + 0.2, 'General', '0.3'],
  ])('gives %d in the format %s as it is shown', async (value, format, shown) => {
    expect(await read(workbook({ Books: [text('B2', 'a'), number('B4', value, format)] }))).toEqual([
      { place: 'examples, row 4', values: { a: shown } },
    ]);
  });

  it('may count its days from 1904', async () => {
    const sheets = { Books: [text('A1', 'a'), number('A2', 0, 'd mmmm yyyy')] };
    expect((await read(workbook(sheets, 'date1904="1"')))[0].values).toEqual({ a: '1 January 1904' });
  });

  it('is refused if its cells lie too far apart to hold', async () => {
    await expect(read(workbook({ Books: [text('A1', 'a'), text('XFD2000', 'b')] }))).rejects.toThrow(
      'examples: Sheet "Books" spans 2000 rows x 16384 columns, more than the limit of 20 million cells.',
    );
  });

  it('is read from the one sheet that can be meant', async () => {
    const keyed = (url: string) => [text('A1', '_url'), text('A2', url)];
    const sheets = { Empty: [], Notes: [text('A1', 'Fill in')], '(Old)': keyed('old'), New: keyed('new') };
    expect((await read(workbook(sheets)))[0].values).toEqual({ _url: 'new' });
    await expect(read(workbook({ ...sheets, Newer: keyed('newer') }))).rejects.toThrow(
      'examples has several sheets that could be meant: "New", "Newer". Hide all but one.',
    );
  });
});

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
    ['{"a":1}\n{"a"', 'examples, row 2 is not JSON.'],
    ['[\n{"a":1},\n]', "examples is not JSON. Unexpected token ']'"],
    ['{"a":1}\n7', 'examples, row 2: It is not a JSON object.'],
    [Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'examples is an xls workbook, or has a password.'],
    ['{"a":{"b":1}}', 'examples, row 1: "a" must be text, a list of texts, or null.'],
    ['PK\x03\x04…', 'examples is damaged, or is not an xlsx workbook.'],
    [Buffer.from('name\nCafé\n', 'latin1'), 'examples is not UTF-8 text. Save it as UTF-8'],
  ])('names the fault in %j', async (content, message) => {
    await expect(read(content)).rejects.toThrow(message);
  });
});
