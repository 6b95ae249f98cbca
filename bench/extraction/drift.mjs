// Changes the layout of labelled pages, and counts the slots that stay right, are repaired, or go wrong. Build first.
// Usage: node bench/extraction/drift.mjs [--verbose] SITE.jsonl.gz...
// A line is {url, html} with `truth`, the values of a detail page by field, or `records`, a list of such.
// It renames classes, adds wrappers, reverses fields, rewords labels, and does all four. The repair sees two pages in
// three, with a quarter of the known values out of date. A slot is right if 90% of its values are what they were.

import path from 'node:path';
import { parseArgs } from 'node:util';
import { checkRule, findRecords, learn, repairRule } from '../../apps/api/dist/engine/index.js';
import { f1 } from '../support/figures.mjs';
import { pagesIn } from '../support/labelledSites.mjs';
import { redesign, REDESIGNS } from './redesigns.mjs';

const MAX_PAGES = 10;
/** A slot is right if this share of its values are what they were before the change. */
const RIGHT = 0.9;
/** One known value in so many is out of date, as if the site's data had changed too. */
const STALE = 4;

const { values: flags, positionals: files } = parseArgs({
  allowPositionals: true,
  options: { verbose: { type: 'boolean' } },
});

function ruleFor(labelled, pages) {
  if (labelled[0].records) return learn(labelled[0].records.slice(0, 2), [pages[0]]);
  const examples = labelled.slice(0, 3).map(({ truth }, index) => ({ _url: pages[index].url, ...truth }));
  return learn(examples, pages.slice(0, 3));
}

function recordsOf(rule, pages) {
  return pages.flatMap((page) =>
    findRecords(rule, page).map(({ cells }) => ({
      url: page.url,
      values: Object.fromEntries(Object.entries(cells).map(([id, { value }]) => [id, value])),
    })),
  );
}

/** F1 of a slot's values on their pages, whatever their order and whitespace. */
function agreement(slotId, these, those) {
  const [found, wanted] = [these, those].map((records) =>
    records.flatMap(({ url, values }) =>
      [values[slotId] ?? []].flat().map((value) => url + value.replace(/\s/g, '')),
    ),
  );
  return f1(found, wanted);
}

function withStaleValues(records) {
  const aged = (text) => text.replace(/\d/g, (digit) => (Number(digit) + 3) % 10).replace(/\p{L}/u, 'Q');
  return records.map(({ url, values }, row) => {
    const entries = Object.entries(values).map(([id, value], column) => {
      return [id, value && (row + column) % STALE === 0 ? [value].flat().map(aged) : value];
    });
    return { url, values: Object.fromEntries(entries) };
  });
}

/** What becomes of each slot. The check and the repair see two pages in three; all pages are scored. */
function outcomesOf(rule, pages, before, known) {
  const seen = pages.filter((_, index) => index % 3 !== 2);
  const symptoms = checkRule(rule, seen, known);
  const repair = repairRule(rule, seen, known);
  const now = recordsOf(rule, pages);
  const after = symptoms.length > 0 ? recordsOf(repair.rule, pages) : now;
  const filled = rule.slots.filter(({ id }) => before.some(({ values }) => values[id]?.length));
  return filled.map(({ id, name }) => {
    const [wasRight, isRight] = [now, after].map((records) => agreement(id, records, before) >= RIGHT);
    const isFlagged = symptoms.some(({ slotId }) => slotId === id || slotId === null);
    if (isRight) return { name, outcome: !wasRight ? 'repaired' : isFlagged ? 'right, flagged' : 'right' };
    return { name, outcome: symptoms.length > 0 ? 'wrong, flagged' : 'wrong, no flag' };
  });
}

const table = {};
const turnovers = [];
for (const file of files) {
  const labelled = pagesIn(file).slice(0, MAX_PAGES);
  const pages = labelled.map(({ html }, index) =>
    redesign({ url: `https://site.example/${index}`, html }, [], []),
  );
  const rule = ruleFor(labelled, pages);
  const before = recordsOf(rule, pages);
  const values = new Set(before.flatMap((record) => Object.values(record.values).flat()).filter(Boolean));
  if (labelled[0].records && pages.length > 1) {
    const symptoms = checkRule(rule, [{ ...pages[1], url: pages[0].url }], before);
    turnovers.push(symptoms.length > 0);
    if (flags.verbose)
      for (const { message } of symptoms) console.log(`${path.basename(file)} | other records | ${message}`);
  }
  for (const [change, steps] of Object.entries(REDESIGNS)) {
    const changed = steps.length > 0 ? pages.map((page) => redesign(page, steps, values)) : pages;
    for (const [help, known] of Object.entries({
      'known records': withStaleValues(before),
      'clues alone': [],
    })) {
      const counts = ((table[help] ??= {})[change] ??= {
        right: 0,
        'right, flagged': 0,
        repaired: 0,
        'wrong, flagged': 0,
        'wrong, no flag': 0,
      });
      for (const { name, outcome } of outcomesOf(rule, changed, before, known)) {
        counts[outcome]++;
        const isNotable = outcome.startsWith('wrong') || (steps.length === 0 && outcome !== 'right');
        if (flags.verbose && isNotable)
          console.log([path.basename(file), change, help, name, outcome].join(' | '));
      }
    }
  }
}

for (const [help, rows] of Object.entries(table)) {
  console.log(`With ${help}:`);
  console.table(rows);
  const counts = Object.values(rows).slice(1).flatMap(Object.entries);
  const total = (pattern) =>
    counts.reduce((sum, [outcome, count]) => sum + (pattern.test(outcome) ? count : 0), 0);
  const percent = (pattern) => `${((100 * total(pattern)) / total(/./)).toFixed(1)}%`;
  console.log(
    `Of ${total(/./)} slots, ${percent(/^r/)} are right or repaired, and ${percent(/no flag/)} wrong with no flag.`,
  );
}
console.log(
  `Of ${turnovers.length} lists that got other records in the same layout, ${turnovers.filter(Boolean).length} are flagged.`,
);
