import { describe, expect, it } from 'vitest';
import { frameOf } from './framesOf.ts';
import { KIND_CLUES } from './model/kindClues.ts';
import { FITTED_MODEL } from './model/fittedModel.ts';
import { BUY, jsonLd, pageOf, PROSE, rowOf } from './pages.fixture.ts';
import { read } from './read.ts';
import { ROLES } from './roles/index.ts';
import { TITLE } from './roles/title.ts';

const list = (tag: string, items: string[]) =>
  `<${tag}>${items.map((item) => `<li>${item}</li>`).join('')}</${tag}>`;

describe('an article', () => {
  it.each([
    ['en-US', 'By Ada Reed and Tom van Dam | March 3, 2026'],
    ['en-GB', '3 March 2026, by <a href="/a">Ada Reed</a>, <a href="/t">Tom van Dam</a>'],
    ['de-DE', 'Von Ada Reed und Tom van Dam · 03.03.2026'],
    ['fr-FR', 'Publié le 3 mars 2026 par Ada Reed et Tom van Dam'],
    ['pl-PL', 'Autor: Ada Reed, Tom van Dam · 3 marca 2026'],
    ['ja-JP', '2026年3月3日 <span class="author">Ada Reed、Tom van Dam</span>'],
  ])('has its writers and its date read from a byline in %s', (lang, byline) => {
    expect(rowOf('Drying Oak', `<article><p>${byline}</p>${PROSE}</article>`, { lang })).toMatchObject({
      kind: 'article',
      title: 'Drying Oak',
      authors: ['Ada Reed', 'Tom van Dam'],
      published: '2026-03-03',
    });
  });

  it('tells its two dates apart, and takes neither writer nor date from a photo or a comment', () => {
    const main = `<p>Updated April 9, 2026</p><p>Published March 3, 2026</p><p>Photo by Lee Marsh</p>${PROSE}
      <p>Tags: <a href="/t/oak">Oak</a> <a href="/t/kilns">Kilns</a></p>
      <div class="comments"><p class="author">Kit Low</p><time datetime="2026-05-01">May 1</time></div>`;
    const row = rowOf('Drying Oak', main, { kind: 'article' });
    expect(row).toMatchObject({ published: '2026-03-03', modified: '2026-04-09', tags: ['Oak', 'Kilns'] });
    expect(row).not.toHaveProperty('authors');
  });

  it('has the title that is shown, the time that is declared, and a writer that is given by reference', () => {
    const head = jsonLd({
      '@graph': [
        {
          '@type': 'Article',
          headline: 'Drying Oak: 5 Best Tips',
          datePublished: '2026-03-03T08:30:00.123+0100',
          author: { '@id': '#ada' },
        },
        { '@type': 'Person', '@id': '#ada', givenName: 'Ada', familyName: 'Reed' },
      ],
    });
    expect(rowOf('Drying Oak', `<p>March 3, 2026</p>${PROSE}`, { head })).toMatchObject({
      title: 'Drying Oak',
      published: '2026-03-03T08:30:00+01:00',
      authors: ['Ada Reed'],
    });
  });

  it('has no date where the day and the month could be either way round', () => {
    const row = rowOf('Drying Oak', `<p>Published 03/04/2026</p>${PROSE}`, { lang: 'en', kind: 'article' });
    expect(row).toMatchObject({
      published: null,
      _flags: [expect.stringContaining('could be read two ways')],
    });
  });
});

describe('a job', () => {
  const JOB = {
    kind: 'job',
    employer: 'Hollow Tree',
    location: 'Reno, NV',
    salary_min: 50000,
    salary_max: 65000,
    salary_max_currency: 'USD',
    published: '2026-03-03',
  };

  it('is read from what is shown', () => {
    const main = `<dl><dt>Company</dt><dd>Hollow Tree</dd><dt>Location</dt><dd>Reno, NV</dd><dt>Salary</dt><dd>$50K – $65K</dd></dl>
      <p>Posted March 3, 2026</p><h2>Responsibilities</h2>${PROSE}<h2>Requirements</h2><p>Steady hands.</p><a href="/apply">Apply now</a>`;
    expect(rowOf('Joiner', main)).toMatchObject(JOB);
  });

  it('is read from what is declared', () => {
    const head = jsonLd({
      '@type': 'JobPosting',
      title: 'Joiner',
      datePosted: '2026-03-03',
      hiringOrganization: { name: 'Hollow Tree' },
      jobLocation: { address: { addressLocality: 'Reno', addressRegion: 'NV' } },
      baseSalary: { currency: 'USD', value: { minValue: 50000, maxValue: 65000 } },
    });
    expect(rowOf('Joiner', PROSE, { head })).toMatchObject(JOB);
  });
});

describe('an event', () => {
  it.each([
    ['3–5 May 2026', '2026-05-03', '2026-05-05'],
    ['May 30 – June 2, 2026', '2026-05-30', '2026-06-02'],
    ['May 3, 2026 at 7:30 pm', '2026-05-03T19:30:00', undefined],
  ])('is read from what is shown: %s', (when, starts, ends) => {
    const main = `<p>When: ${when}</p><p>Venue: Old Mill</p><p>Address: 4 Weir Lane, Reno</p><p>Admission: $12</p><a href="/t">Get tickets</a>`;
    const row = rowOf('Carving Days', main);
    expect(row).toMatchObject({
      kind: 'event',
      starts,
      venue: 'Old Mill',
      location: '4 Weir Lane, Reno',
      price: 12,
    });
    expect(row.ends).toBe(ends);
  });

  it('is read from microdata, and can be free', () => {
    const html = `<div itemscope itemtype="https://schema.org/MusicEvent"><h1 itemprop="name">Saw Music</h1>
      <time itemprop="startDate" datetime="2026-05-03T19:30">Sunday</time>
      <p itemprop="location" itemscope itemtype="https://schema.org/Place"><b itemprop="name">Old Mill</b></p>
      <p itemprop="offers" itemscope><meta itemprop="price" content="0">Free</p></div>`;
    expect(read({ url: 'https://timber.example/saw', html })).toMatchObject({
      kind: 'event',
      starts: '2026-05-03T19:30:00',
      venue: 'Old Mill',
      price: 0,
    });
  });
});

describe('a recipe', () => {
  const ingredients = ['200 g Mehl', '2 Eier', '1 TL Salz'];
  const instructions = [
    'Alles in einer großen Schüssel gut verrühren.',
    'In der heißen Pfanne goldbraun backen.',
  ];
  const RECIPE = { kind: 'recipe', ingredients, instructions, servings: 4, total_minutes: 90 };
  const SHOWN = `<p>4 Portionen</p><p>Gesamtzeit: 1 Std. 30 Min.</p><h2>Zutaten</h2>${list('ul', ingredients)}<h2>Zubereitung</h2>${list('ol', instructions)}`;

  it('is read from what is shown', () => {
    expect(rowOf('Fladen', SHOWN, { lang: 'de' })).toMatchObject(RECIPE);
  });

  it('is read from what is declared, though the page is declared an article too', () => {
    const steps = [
      {
        '@type': 'HowToSection',
        name: 'Teig',
        itemListElement: instructions.map((text) => ({ '@type': 'HowToStep', text })),
      },
    ];
    const head = jsonLd([
      { '@type': 'Article', headline: 'Fladen' },
      {
        '@type': 'Recipe',
        name: 'Fladen',
        recipeIngredient: ingredients,
        recipeInstructions: steps,
        recipeYield: ['4 Stück'],
        totalTime: 'PT1H30M',
      },
    ]);
    expect(rowOf('Fladen', PROSE, { head })).toMatchObject(RECIPE);
  });

  it('has the amounts that are shown where its declaration lacks them', () => {
    const head = jsonLd({ '@type': 'Recipe', name: 'Fladen', recipeIngredient: ['Mehl', 'Eier', 'Salz'] });
    expect(rowOf('Fladen', SHOWN, { head }).ingredients).toEqual(ingredients);
  });
});

describe('fields', () => {
  const main = `<p class="price">$45.00</p>${BUY}<p><b>Weight:</b> 3 kg <b>Finish:</b> Oiled</p>
    <table><tr><th>Height</th><th>Legs</th></tr><tr><td>45 cm</td><td>Three</td></tr></table>
    <table><tr><th>Wood</th><td>Oak</td></tr></table>`;

  it('are standard columns, labels or declared properties, in the order asked for', () => {
    const head = jsonLd({
      '@type': 'Product',
      name: 'Oak Stool',
      color: 'Brown',
      additionalProperty: [{ name: 'Load', value: '120 kg' }],
    });
    const fields = ['weight', 'Price', 'Finish', 'Legs', 'Wood', 'Color', 'Load', 'Depth'];
    expect(Object.entries(rowOf('Oak Stool', main, { head, fields })).slice(2)).toEqual([
      ['weight', '3 kg'],
      ['price', 45],
      ['price_currency', 'USD'],
      ['price_text', '$45.00'],
      ['Finish', 'Oiled'],
      ['Legs', 'Three'],
      ['Wood', 'Oak'],
      ['Color', 'Brown'],
      ['Load', '120 kg'],
      ['Depth', null],
    ]);
  });

  it.each([
    [{ fields: ['title', ' '] }, 'A field’s name cannot be blank.'],
    [{ fields: ['_url'] }, '"_url" cannot be asked for as a field.'],
    [{ fields: ['price_currency'] }, 'Ask for "price", which brings "price_currency" with it.'],
    [
      JSON.parse('{"kind":"film"}'),
      '"film" is not a kind of page. The kinds are product, article, job, event, recipe, other.',
    ],
  ])('refuse %j', (options, message) => {
    expect(() => rowOf('Oak Stool', main, options)).toThrow(message);
  });
});

it('gives a page of no kind its main content, and an empty page its address', () => {
  const row = rowOf(
    'About',
    `${PROSE}<p>Read about the workshop and the people in it, and about <a href="oils">our oils</a>.</p>`,
    { kind: 'other' },
  );
  expect(row.markdown).toContain('[our oils](https://timber.example/oils)');
  expect(row.text).toMatch(/^Step 1 [^]* our oils\.$/);
  expect(read({ url: 'https://timber.example/', html: '' })).toEqual({
    _url: 'https://timber.example/',
    kind: 'other',
  });
});

it('leaves out of the main content what the site repeats', () => {
  const notice =
    '<p>All our timber comes from woods that are replanted, and every piece that we sell is made by hand in our own workshop by the river.</p>';
  const pages = ['Oak', 'Ash', 'Elm', 'Yew'].map((wood) =>
    pageOf(wood, `<div>${PROSE.replaceAll('wood', wood)}</div>${notice}`, { path: `/${wood}` }),
  );
  expect(read(pages[0]).text).toContain('replanted');
  expect(read(pages[0], { frame: frameOf(pages) }).text).toMatch(/^Step 1 [^]* done with it\.$/);
});

it('has a fitted weight for just the clues of each fitted model', () => {
  const models = { ...ROLES, title: TITLE, kind: { clues: KIND_CLUES } };
  for (const [name, weights] of Object.entries(FITTED_MODEL))
    expect([name, Object.keys(weights!)]).toEqual([name, models[name].clues.map((clue) => clue.name)]);
});
