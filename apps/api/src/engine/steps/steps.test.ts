import { describe, expect, it } from 'vitest';
import { readDocument } from '../html/index.ts';
import { choicesOf, controlsOf } from './controlsOf.ts';
import { findControl } from './findControl.ts';
import { submissionOf, withChoice, withText } from './forms.ts';
import { parseSteps } from './parseSteps.ts';

const controlsIn = (html: string) => controlsOf(readDocument(html));
const find = (html: string, step) => findControl(controlsIn(html), parseSteps([step]).main[0]).clues;

describe('finding a control', () => {
  it.for([
    '<label for="a">Town:</label><p>Near you</p><input id="a" name="t">',
    '<label>Town <input name="t"></label>',
    '<input name="t" placeholder="Your town…">',
    '<b id="w">TOWN</b><p>Near you</p><input name="t" aria-labelledby="w">',
    '<table><tr><td>Town *</td><td><input name="t"></td></tr></table>',
  ])('by the words that a person sees, in %s', (html) => {
    expect(find(`<input name="q" title="Search">${html}`, { do: 'fill', on: 'Town', value: '' }).name).toBe(
      't',
    );
  });

  const form = '<form><label>Town <input name="t" id="r1"></label><input name="z"><button>Go</button></form>';
  const [field, , button] = controlsIn(form).map(({ clues }) => clues);

  it('again after its words, its name or its place has changed', () => {
    const fill = { do: 'fill', on: field, value: '' };
    expect(find(form.replace('Town', 'Ort').replace('r1', 'r9'), fill).name).toBe('t');
    expect(find(form.replace('"t"', '"city"'), fill).name).toBe('city');
    expect(find(form.replace('<form>', '<form><input name="new">'), fill).name).toBe('t');
    expect(find(form.replace('Go', 'Suchen'), { do: 'press', on: button }).label).toBe('Suchen');
  });

  it('takes no other button in its place, nor guesses between two', () => {
    const press = (html, on) => () => find(html, { do: 'press', on });
    expect(press(form.replace('Go', 'Delete</button><button>Buy'), button)).toThrow(
      'no such button or link. It has “Delete”, “Buy”',
    );
    expect(press('<button>Cancel order</button>', 'Order')).toThrow('no such button');
    expect(press('<a href="/1">Open</a><a href="/2">Open</a>', 'Open')).toThrow('More than one');
  });
});

it('sends a form’s entries as a browser does', () => {
  let document = readDocument(`<base href="/shop/"><form id="f" action="find" method="POST">
    <input type="hidden" name="token" value="a&amp;b"><input name="q" value="old"><input name="off" disabled>
    <input type="checkbox" name="new" checked><input type="checkbox" name="used">
    <select name="wood"><option value="">Any<option selected>Oak<option value="p">Pine<option disabled>Elm</select>
    <textarea name="note">\na\nb</textarea><button name="do" value="reset">Reset</button><button name="do" value="go">Go</button>
    </form><input name="outside" form="f" value="1">`);
  document = readDocument(withText(document, document.elements('input')[1], '"<b>'));
  const [menu] = document.elements('select');
  expect(choicesOf(document, menu)).toEqual(['Oak', 'Pine']);
  document = readDocument(withChoice(document, menu, document.elements('option')[2]));
  const { url, isPosted, entries } = submissionOf(
    document,
    'https://a.test/',
    document.elements('form')[0],
    document.elements('button')[1],
  );
  expect([url, isPosted]).toEqual(['https://a.test/shop/find', true]);
  expect(entries.map(({ name, value }) => `${name}=${value}`)).toEqual([
    'token=a&b',
    'q="<b>',
    'new=on',
    'wood=p',
    'note=a\r\nb',
    'do=go',
    'outside=1',
  ]);
});

it.for([
  [
    [{ do: 'click', on: 'Go' }],
    'Step 1, "do": Invalid option: expected one of "go"|"fill"|"choose"|"press"|"wait".',
  ],
  [
    [
      { do: 'wait', seconds: 1 },
      { do: 'fill', on: 'Town' },
    ],
    'Step 2: "fill" takes one of "value", "each", "password".',
  ],
  [
    [{ do: 'fill', on: 'Town', password: true }],
    'Step 1: The password is filled in only by the steps of "login".',
  ],
  [
    { login: [{ do: 'fill', on: { kind: 'password' }, value: 'x' }] },
    'Login step 1: A password is never written in a step.',
  ],
  [{ steps: [] }, 'The steps: Unrecognized key: "steps".'],
] as const)('says what is wrong with the steps %j', ([json, message]) => {
  expect(() => parseSteps(json)).toThrow(message);
});
