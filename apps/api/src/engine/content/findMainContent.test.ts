import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readDocument } from '../html/index.ts';
import {
  findMainContent,
  findWholeContent,
  learnFrame,
  markdownOf,
  plainTextOf,
  type Frame,
} from './index.ts';

const paragraph = (subject: string): string =>
  `The ${subject} is left to dry slowly under a damp cloth, since clay that loses its water too fast will crack at the rim long before it reaches the kiln.`;
const prose = (...subjects: string[]): string => subjects.map((one) => `<p>${paragraph(one)}</p>`).join('');
const links = (...names: string[]): string =>
  `<ul>${names.map((name) => `<li><a href="/${name}">${name}</a>`).join('')}</ul>`;
const cards = (...names: string[]): string =>
  names
    .map((name) => `<div><h3><a href="/${name}">${name} in ash glaze</a></h3><div>£12</div></div>`)
    .join('');
const page = (title: string, body: string, head = ''): string => `<title>${title} | Claymore</title>${head}
  <body><div>${links('Shop', 'Journal', 'Courses', 'About')}</div>${body}
  <footer><p>${paragraph('small print')}</p>${links('Terms', 'Privacy')}</footer>`;

function textOf(html: string, frame?: Frame): string {
  const document = readDocument(html);
  return plainTextOf(document, findMainContent(document, { frame }));
}

function markdown(html: string): string {
  const document = readDocument(html);
  return markdownOf(document, findMainContent(document), 'https://pots.example/');
}

it('takes a page whole with its notes, captions and lone links, but not its tools', () => {
  const inner = `<aside>Wear gloves.</aside><p><a href="/clay">Kinds of clay</a></p><div class="share">Tell a friend</div>
    <figure><img src="rack.jpg" alt=""><figcaption>Our rack</figcaption></figure>`;
  const document = readDocument(
    page('Drying', `<main><h1>Drying</h1>${prose('jug')}${inner}${prose('lid')}</main>`),
  );
  expect(plainTextOf(document, findWholeContent(document).nodes).split('\n\n')).toEqual([
    paragraph('jug'),
    'Wear gloves.',
    'Kinds of clay',
    'Our rack',
    paragraph('lid'),
  ]);
});

it('takes a page whole though it is mostly a form, but without its teasers if it is not', () => {
  const wholeOf = (body) => {
    const document = readDocument(page('Glazes', `<main><h1>Glazes</h1>${prose('jug')}${body}</main>`));
    return plainTextOf(document, findWholeContent(document).nodes);
  };
  const names = [...'abcdefghijklmnopqrstuvwxyz'].map((letter) => `Glaze ${letter}`);
  const choices = names.map(
    (name) => `<div><label><input type="checkbox">${name}, for stoneware</label></div>`,
  );
  expect(wholeOf(`<form>${choices.join('')}</form>`).split('\n\n')).toEqual([
    paragraph('jug'),
    ...names.map((name) => `${name}, for stoneware`),
  ]);
  expect(wholeOf(`${prose('lid', 'bowl')}<aside>${cards(...names)}</aside>`)).not.toContain('Glaze z');
});

describe('findMainContent', () => {
  it('leaves out the logo of a page that has no element around its content', () => {
    const html = `<title>Drying</title><body><img src="logo.png" alt="Claymore"><h1>Drying</h1>${prose('jug')}<img src="rack.jpg" alt="Rack">${prose('lid')}`;
    expect(markdown(html).match(/\w+\.(?:png|jpg)/g)).toEqual(['rack.jpg']);
  });

  it('keeps the links of a list that is content, and one size of a picture', () => {
    const facts = `<ul><li>Fired in 1992<li>Made by: ${links('Claymore')}<li>Glazed with ash<li>Holds a litre</ul>`;
    const pictures = '<figure><img src="jug-425x239.jpg" alt=""><img src="jug-768x432.jpg" alt=""></figure>';
    const text = markdown(
      page(
        'The jug',
        `<article><h1>The jug</h1>${pictures}${prose('jug', 'lid')}<h2>Drawing</h2>${links('Plan')}<h2>Facts</h2>${facts}${prose('rim')}</article>`,
      ),
    );
    expect(text).toContain('[Plan](https://pots.example/Plan)');
    expect(text).toContain('[Claymore](https://pots.example/Claymore)');
    expect(text.match(/jug-\d+x/g)).toEqual(['jug-425x']);
  });

  it('gives an article without its title, tools, captions, teasers and longer comments', () => {
    const html = page(
      'Drying pots',
      `<article><h1>Drying pots</h1><div>3 May, 4 min</div><div class="story">${prose('bowl', 'jug')}
        <div class="share-bar">Tell a friend</div>
        <figure><img src="rack.jpg" alt="A rack"><figcaption>Our rack in spring</figcaption></figure>
        <h2>Lids</h2>${prose('lid', 'knob')}<img src="count.gif" width="1" height="1"></div>
        <div><h2>Read on</h2>${cards('Kilns', 'Wheels', 'Tools')}</div></article>
      <div id="comments">${prose(...'abcdefgh')}</div>`,
    );
    expect(markdown(html).split('\n\n')).toEqual([
      paragraph('bowl'),
      paragraph('jug'),
      '![A rack](https://pots.example/rack.jpg)',
      '## Lids',
      paragraph('lid'),
      paragraph('knob'),
    ]);
  });

  it('gives all the sections of an article, though the first shares an element with the title', () => {
    const section = (...subjects: string[]) =>
      `<div><div class="rich text">${prose(...subjects)}</div></div>`;
    const html = page(
      'Drying pots',
      `<main><nav>${links(...[...'abcdefghijkl'].map((letter) => `Pots that start with ${letter}`))}</nav>
      <div><h1>Drying pots</h1>${section(...'abcdefg')}</div><div class="promo">Join a course</div>${section(...'hij')}</main>`,
    );
    expect(textOf(html).split('\n\n')).toEqual([...'abcdefghij'].map(paragraph));
  });

  it('keeps the opening of a page whose title only a screen reader gets', () => {
    const html = page(
      'Drying pots',
      `<main><h1 hidden>Drying pots</h1>${prose('bowl')}<h2>Drying pots indoors</h2>${prose(...'abcdefghijkl')}</main>`,
    );
    expect(textOf(html).split('\n\n').slice(0, 2)).toEqual([paragraph('bowl'), 'Drying pots indoors']);
  });

  it('tells a short article above many headlines from a list with an introduction', () => {
    const body = `<div><h1>Kiln news</h1>${prose('bowl', 'jug', 'lid')}<div>${cards(...'abcdefghijklmnopqrstuvwxyz'.split('').map((name) => `Pot ${name}, thrown and turned,`))}</div></div>`;
    const declaring = (type: string) =>
      page(
        'Kiln news',
        body,
        `<meta property="og:type" content="article"><script type="application/ld+json">{"@type": "${type}"}</script>`,
      );
    expect(textOf(declaring('NewsArticle')).split('\n\n')).toEqual(['bowl', 'jug', 'lid'].map(paragraph));
    expect(textOf(declaring('CollectionPage'))).toContain('Pot z');
  });

  it('finds an article in Japanese, in markup that names nothing', () => {
    const sentences = ['茶碗', '花瓶', '土鍋'].map(
      (pot) =>
        `${pot}は濡れた布をかけてゆっくり乾かします。水分が急に抜けると、窯に入れる前に縁から割れてしまうからです。`,
    );
    const html = `<title>器の乾かし方</title><div>${links('店', '日記', '教室')}</div><div>器の乾かし方</div>
      <div>${sentences.join('<br><br>')}</div><div>${links('規約', '会社')}<div>© 陶房</div></div>`;
    expect(textOf(html)).toBe(sentences.join('\n'));
  });

  it('keeps the code, tables and notes of a manual, and not the signs of its anchors', () => {
    const html = page(
      'Schedules',
      `<div class="sidebar">${links('Install', 'Schedules')}</div><main><h1>Schedules</h1>${prose('pot', 'tile')}
      <section id="comments"><h2>Comments<a href="#comments">¶</a></h2>${prose('test piece')}
      <pre>ramp 60\n  # slowly</pre><table><tr><th>Step<th>°C<tr><td>Bisque<td>950</table>
      <aside role="note"><p>Hold it for an hour.</aside></section></main>`,
    );
    expect(textOf(html).split('\n\n').slice(2)).toEqual([
      'Comments',
      paragraph('test piece'),
      'ramp 60\n  # slowly',
      'Step\t°C\nBisque\t950',
      'Hold it for an hour.',
    ]);
  });

  it('gives the price, description and details of a product, without its controls or other products', () => {
    const html = page(
      'Tall jug',
      `<main><div><h1>Tall jug</h1><p>£48</p><select><option>Blue<option>Grey</select><button>Buy</button></div>
      <div>${prose('jug')}<ul><li>Holds a litre<li>Stoneware</ul></div>
      <div class="related">${cards('Mugs', 'Bowls', 'Plates')}</div></main>`,
    );
    expect(textOf(html)).toBe(`£48\n\n${paragraph('jug')}\n\nHolds a litre\nStoneware`);
  });

  it('gives the cards of a list, and the links of a table of contents', () => {
    const names = ['Mugs', 'Bowls', 'Plates', 'Jugs'];
    expect(textOf(page('Shop', `<div><h1>Shop</h1><div>${cards(...names)}</div></div>`))).toBe(
      names.map((name) => `${name} in ash glaze\n\n£12`).join('\n\n'),
    );
    expect(textOf(page('Guide', `<main><h1>Guide</h1>${links(...names)}</main>`))).toBe(names.join('\n'));
  });

  it('takes comments as the content of a page that has nothing else', () => {
    const subjects = ['cup', 'vase', 'dish', 'urn'];
    const posts = subjects.map((one) => `<div class="comment">${prose(one)}</div>`).join('');
    expect(textOf(page('Why do rims crack?', `<div><h1>Why do rims crack?</h1>${posts}</div>`))).toBe(
      subjects.map(paragraph).join('\n\n'),
    );
  });

  it('is not misled by the name of what wraps the content', () => {
    const html = page(
      'Slip',
      `<form><h1>Slip</h1><div class="text beside-sidebar">${prose('cup', 'vase', 'urn')}</div></form>`,
    );
    expect(textOf(html)).toBe(['cup', 'vase', 'urn'].map(paragraph).join('\n\n'));
  });

  it('keeps questions that are buttons, and leaves out hidden text', () => {
    const html = page(
      'Help',
      `<style>.old { display: none }</style><main><h1>Help</h1><h2><button>Is it safe?</button></h2>${prose('cup')}
      <p class="old">${paragraph('draft')}</p>${prose('urn')}</main>`,
    );
    expect(textOf(html)).toBe(['Is it safe?', paragraph('cup'), paragraph('urn')].join('\n\n'));
  });

  it.each(['', '<h1>Only a title</h1>', '<title>None</title><body><script>draw()</script>'])(
    'finds nothing in "%s"',
    (html) => {
      expect(textOf(html)).toBe('');
    },
  );

  it('gives nodes that are in order and apart, whatever the markup', () => {
    const pieces = [
      '<div>',
      '</div>',
      '<p>',
      '<h1>',
      '</h1>',
      '<a href="#">',
      '</a>',
      '<li>',
      '<pre>',
      '</pre>',
      '<nav>',
      '</nav>',
      '<table><tr><td>',
      '<td>',
      '<tr>',
      '</table>',
      '<img src="a.png">',
      '<br>',
      '&nbsp;',
      'Clay',
      paragraph('pot'),
    ];
    const holds = (chosen: string[]): void => {
      const document = readDocument(chosen.join(''));
      const nodes = findMainContent(document);
      expect(nodes.filter((node, at) => at > 0 && node < document.after(nodes[at - 1]))).toEqual([]);
      const lettersOf = (text: string): string => text.replace(/\s/g, '');
      expect(lettersOf(plainTextOf(document, nodes))).toBe(
        lettersOf(nodes.map((node) => document.text(node)).join('')),
      );
    };
    fc.assert(fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 40, size: 'max' }), holds), {
      seed: 1,
      numRuns: 150,
    });
  });
});

describe('learnFrame', () => {
  const post = (name: string): string =>
    page(
      name,
      `<main><h1>${name}</h1>${prose(name)}<h2>Care</h2>${prose(`${name} lid`, 'newsletter')}</main>`,
    );
  const frameOf = (...names: string[]): Frame => learnFrame(names.map((name) => readDocument(post(name))));

  it('cuts a paragraph that the template repeats, and keeps a heading that it repeats', () => {
    expect(textOf(post('urn'))).toContain(paragraph('newsletter'));
    expect(textOf(post('urn'), frameOf('cup', 'jug', 'vase'))).toBe(
      [paragraph('urn'), 'Care', paragraph('urn lid')].join('\n\n'),
    );
  });

  it('learns nothing from two pages, or from copies of one', () => {
    expect(frameOf('cup', 'jug')).toEqual([]);
    expect(frameOf('cup', 'cup', 'cup', 'cup')).toEqual([]);
  });
});
