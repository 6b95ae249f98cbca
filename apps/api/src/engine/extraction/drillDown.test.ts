import { describe, expect, it } from 'vitest';
import { drillDown, nameSlot, rollUp } from './index.ts';
import { BOOKS, columns, encloseMain, listOf, pick, rowsOf, shelf } from './pages.fixture.ts';

describe('drillDown', () => {
  const drilled = (texts) => {
    const page = listOf(texts);
    const rule = encloseMain(page, { encoding: 'block-tag' });
    return columns(drillDown(rule, rule.slots[0].id, [page]), page);
  };

  it.each([
    [
      'tags, and trims the dash that joins them',
      ['<a>GO</a><i> — start it</i>', '<a>END</a><i> —\n stop it</i>'],
      [
        ['GO', 'END'],
        ['start it', 'stop it'],
      ],
    ],
    [
      'lines',
      ['Fog\nOslo', 'Salt\nLima'],
      [
        ['Fog', 'Salt'],
        ['Oslo', 'Lima'],
      ],
    ],
    [
      'sentences',
      ['Rare, signed. Sold out', 'Worn, 2.5 kg! In stock'],
      [
        ['Rare, signed', 'Worn, 2.5 kg'],
        ['Sold out', 'In stock'],
      ],
    ],
    [
      'phrases, with a missing one',
      ['Oslo, 1941', '1987', 'Porto, 2003'],
      [
        ['Oslo', null, 'Porto'],
        ['1941', '1987', '2003'],
      ],
    ],
    [
      'full-width punctuation',
      ['京都，一九六六', '北京，二〇〇三'],
      [
        ['京都', '北京'],
        ['一九六六', '二〇〇三'],
      ],
    ],
    [
      'words',
      ['Mara Quill', 'Ivo Brandt'],
      [
        ['Mara', 'Ivo'],
        ['Quill', 'Brandt'],
      ],
    ],
    [
      'Chinese words',
      ['北京天气', '上海地图'],
      [
        ['北京', '上海'],
        ['天气', '地图'],
      ],
    ],
    [
      'symbols',
      ['mara@fog', 'ivo@salt'],
      [
        ['mara', 'ivo'],
        ['fog', 'salt'],
      ],
    ],
    ['any number of items into a list', ['a, b, c', 'd', 'e, f'], [[['a', 'b', 'c'], ['d'], ['e', 'f']]]],
  ])('splits by %s', (_, texts, expected) => {
    expect(drilled(texts)).toEqual(expected);
  });

  it('says so when nothing splits', () => {
    expect(() => drilled(['Oslo', 'Lima'])).toThrow(
      'This slot cannot be split any further: its values hold no delimiter.',
    );
  });

  it('brings back the named parts of a slot that was rolled up', () => {
    const rule = encloseMain(shelf, { encoding: 'block-tag' });
    const { id } = rule.slots[2];
    const named = nameSlot(drillDown(rule, id, [shelf]), `${id}.2`, 'year');
    expect(rowsOf(rollUp(named, id), shelf)[0]).toEqual({ 'column 1': 'Oslo, 1941' });
    expect(rowsOf(drillDown(rollUp(named, id), id, [shelf]), shelf)).toEqual(pick(BOOKS, 'year'));
  });

  it('goes on extracting a slot that was chosen while its parts were rolled up', () => {
    const whole = nameSlot(rollUp(encloseMain(shelf), 's3'), 's3', 'print');
    expect(Object.values(rowsOf(drillDown(whole, 's3', [shelf]), shelf)[0])).toEqual(['Oslo', '1941']);
  });
});
