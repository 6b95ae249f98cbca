import { describe, expect, it } from 'vitest';
import {
  columnsOf,
  discover,
  drillDown,
  findSlot,
  nameSlot,
  parseRule,
  rollUp,
  selectSlot,
} from '../index.ts';
import { BOOKS, each, encloseMain, pageOf } from '../pages.fixture.ts';

const page = pageOf(each(BOOKS, (b) => `<div><h3>${b.title}</h3><p>${b.town}, ${b.year}</p></div>`));
const rule = encloseMain(page, { encoding: 'block-tag' });

describe('naming and selecting', () => {
  it('keeps the key of the first name through a rename', () => {
    const renamed = nameSlot(nameSlot(rule, 's1', 'Titre du café'), 's1', 'Book');
    expect(columnsOf(renamed)).toEqual([{ slotId: 's1', key: 'titreDuCafe', header: 'Book' }]);
  });

  it('gives equal names keys and headers of their own', () => {
    expect(columnsOf(nameSlot(nameSlot(rule, 's1', 'name'), 's2', 'name'))).toEqual([
      { slotId: 's1', key: 'name', header: 'name' },
      { slotId: 's2', key: 'name_2', header: 'name 2' },
    ]);
  });

  it('heads an unnamed column with its suggested name, or else its number', () => {
    const both = selectSlot(selectSlot(rule, 's1', true), 's2', true);
    expect(columnsOf(both).map(({ header }) => header)).toEqual(['title', 'column 2']);
  });

  it('leaves a slot selected when its name is cleared', () => {
    const { slot } = findSlot(nameSlot(nameSlot(rule, 's1', 'x'), 's1', null), 's1');
    expect(slot).toMatchObject({ name: null, key: null, selected: true });
  });

  it('finds the parent of a part', () => {
    expect(findSlot(drillDown(rule, 's2', [page]), 's2.1').parent.id).toBe('s2');
  });

  it('says why an edit cannot be made', () => {
    expect(() => nameSlot(rule, 's9', 'x')).toThrow('The rule "Books" has no slot "s9".');
    expect(() => nameSlot(rule, 's1', '_url')).toThrow('"_url" is the name of a built-in column.');
    expect(() => rollUp(rule, 's1')).toThrow('This slot has not been drilled down');
  });
});

describe('parseRule', () => {
  it('reads back a saved rule unchanged', () => {
    const [found] = discover([page]);
    expect(parseRule(JSON.parse(JSON.stringify(found)))).toEqual(found);
  });

  it.each([
    [[], 'This is not a rule: it has no version.'],
    [
      { ...rule, version: 3 },
      'The rule has version 3, and this Siteloom reads up to version 2. Update Siteloom to use it.',
    ],
    [{ ...rule, slots: [{ ...rule.slots[0], places: 1 }] }, 'The rule is damaged at slots.0.places'],
    [{ ...rule, slots: [rule.slots[0], rule.slots[0]] }, 'two slots have the id "s1"'],
  ])('refuses what is not a rule that it can run (%#)', (json, message) => {
    expect(() => parseRule(json)).toThrow(message);
  });
});
