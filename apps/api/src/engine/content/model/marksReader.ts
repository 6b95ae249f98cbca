import { cached } from '../../collections.ts';
import { HEADINGS, type Document } from '../../html/index.ts';
import { isQuestion } from '../linesOf.ts';

/** What an element is for, as far as its markup tells. */
export const MARK = {
  /** By its tag or role it works the site: a menu, a button, a dialog. It is never content. */
  control: 1,
  /** Its name says so. */
  tool: 2,
  /** It stands beside the content: a sidebar, an advertisement, a byline, comments. */
  aside: 4,
  /** It shows or describes pictures. */
  caption: 8,
  main: 16,
  structure: 32,
  paragraph: 64,
  /** It is one of a row of small boxes that each lead to another page. */
  card: 128,
} as const;
export const NOT_CONTENT = MARK.control | MARK.tool | MARK.aside | MARK.caption;

const marking = (mark: number, words: string): [string, number][] =>
  words.split(/\s+/).map((word) => [word, mark]);

/** The names of tags, and the ARIA roles that mean the same. */
const STANDARD_NAMES = new Map([
  ...marking(
    MARK.control,
    `nav footer button select textarea dialog noscript video audio navigation contentinfo banner search
    alertdialog toolbar tablist tooltip`,
  ),
  ...marking(MARK.aside, 'aside form complementary'),
  ...marking(MARK.caption, 'figcaption'),
  ...marking(MARK.main, 'main article'),
  ...marking(MARK.structure, `li dl table pre blockquote ${HEADINGS.join(' ')}`),
  ...marking(MARK.paragraph, 'p'),
]);

/** Words of classes and ids, which developers write in English whatever the site's language. */
const CLASS_WORDS = new Map([
  ...marking(
    MARK.tool,
    `footer breadcrumb breadcrumbs pagination pager toolbar cookie cookies consent gdpr modal popup
    newsletter signup login share sharing button btn`,
  ),
  ...marking(
    MARK.aside,
    `nav navbar navigation menu sidebar aside rail related recommended recommendations popular trending ticker next prev
    previous social follow subscribe subscription donate cta promo ad ads advert advertisement advertising sponsor
    sponsored disclaimer disclosure copyright comments comment commentlist reply replies respond reviews
    author authors byline bio meta timestamp published tags`,
  ),
  ...marking(MARK.caption, 'caption credit credits gallery slideshow carousel slider'),
]);

/** Classes that give a state, a post's subject, or a style under some condition. */
const NO_NAME = /(?<!\S)(?:(?:has|is|no|not|with|tag|category)-\S*|[^\s:[]*[:[]\S*)/g;
/** Most names have none of the words, which this tells at once. */
const ANY_CLASS_WORD = new RegExp([...CLASS_WORDS.keys()].join('|'), 'i');
const WORD = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g;

/** Gives the marks that each element of a page has by its own tag, role, class and id. */
export function marksReader(document: Document): (element: number) => number {
  const known = new Map<string, number>();
  const marksIn = (names: string | undefined): number =>
    names ? cached(known, names, () => marksOfNames(names)) : 0;
  return (element) => {
    const role = document.attribute(element, 'role');
    // An author's notes and footnotes are content, though their tag is often `aside`.
    if (role === 'note' || role?.startsWith('doc-')) return 0;
    if (isQuestion(document, element)) return MARK.structure;
    const standard = (role && STANDARD_NAMES.get(role)) || (STANDARD_NAMES.get(document.name(element)) ?? 0);
    const id = document.attribute(element, 'id');
    const byId = id && !isSubject(document, element) ? marksIn(id) : 0;
    return standard | marksIn(document.attribute(element, 'class')) | byId;
  };
}

/** The id of a heading, a term or a section is there to link to, and is made of its subject's words. */
function isSubject(document: Document, element: number): boolean {
  const name = document.name(element);
  return /^(?:h\d|dt|a|span|section)$/.test(name) || /^sect/.test(document.attribute(element, 'class') ?? '');
}

function marksOfNames(names: string): number {
  if (!ANY_CLASS_WORD.test(names)) return 0;
  let marks = 0;
  for (const word of names.replace(NO_NAME, '').match(WORD) ?? [])
    marks |= CLASS_WORDS.get(word.toLowerCase()) ?? 0;
  return marks;
}
