import { addTo } from '../collections.ts';
import { ROOT, type Document } from '../html/index.ts';
import {
  localName,
  propertyKey,
  type Listed,
  type Literal,
  type Origin,
  type Syntax,
  type Thing,
  type Value,
} from './Thing.ts';

/** Microdata and RDFa Lite are one idea, under different names of attributes. */
interface Dialect {
  syntax: 'microdata' | 'rdfa';
  scope: string;
  type: string;
  property: string;
  /** A page without this has none, and is spared a pass over its elements. */
  sign: RegExp;
}

const DIALECTS: Dialect[] = [
  { syntax: 'microdata', scope: 'itemscope', type: 'itemtype', property: 'itemprop', sign: /item[Pp]rop=/ },
  { syntax: 'rdfa', scope: 'typeof', type: 'typeof', property: 'property', sign: /typeof=["'\w]/ },
];

/** The attribute that holds an element's value, if it has no `content`. */
const VALUE_ATTRIBUTES = new Map(
  Object.entries({
    a: 'href',
    link: 'href',
    img: 'src',
    source: 'src',
    time: 'datetime',
    data: 'value',
    meter: 'value',
    input: 'value',
  }),
);
/** Sites put these on a link, and mean its text. */
const TEXT_PROPERTIES = /^(?:name|headline|author|brand|keywords|category|articlesection)$/;

interface Scope {
  thing: Thing;
  properties: Map<string, Value[]>;
}

/** The things in a page's microdata and RDFa Lite. Properties outside any scope are those of a `WebPage`. */
export function markupThings(document: Document): Listed[] {
  return DIALECTS.filter(({ sign }) => sign.test(document.source)).flatMap((dialect) =>
    thingsIn(document, dialect),
  );
}

function thingsIn(document: Document, { syntax, scope, type, property }: Dialect): Listed[] {
  const open = [newScope(['WebPage'], { syntax, path: 'WebPage', node: ROOT })];
  const listed: Listed[] = [{ thing: open[0].thing, isTop: true }];
  for (let node = ROOT + 1; node < document.size; node++) {
    if (document.isText(node)) continue;
    const names = termsIn(document.attribute(node, property));
    const isScope = document.attribute(node, scope) !== undefined;
    if (names.length === 0 && !isScope) continue;
    while (!document.contains(open[open.length - 1].thing.node, node)) open.pop();
    const owner = open[open.length - 1];
    const originOf = (name: string): Origin => ({ syntax, path: `${owner.thing.path}.${name}`, node });
    if (isScope) {
      const types = termsIn(document.attribute(node, type));
      const isTop = names.length === 0 || open.length === 1;
      const own = newScope(types, isTop ? { syntax, path: types[0] ?? 'Thing', node } : originOf(names[0]));
      for (const name of names) addTo(owner.properties, propertyKey(name), own.thing);
      open.push(own);
      listed.push({ thing: own.thing, isTop });
    } else {
      for (const name of names)
        addTo(owner.properties, propertyKey(name), literalOf(document, name, originOf(name)));
    }
  }
  return listed;
}

function termsIn(list: string | undefined): string[] {
  return list?.split(/\s+/).map(localName).filter(Boolean) ?? [];
}

function newScope(types: string[], origin: Origin): Scope {
  const properties = new Map<string, Value[]>();
  return { properties, thing: { ...origin, types, get: (name) => properties.get(propertyKey(name)) ?? [] } };
}

function literalOf(document: Document, name: string, origin: Origin): Literal {
  const { node } = origin;
  const usual = TEXT_PROPERTIES.test(propertyKey(name))
    ? undefined
    : VALUE_ATTRIBUTES.get(document.name(node));
  for (const attribute of usual ? ['content', usual] : ['content']) {
    const text = document.attribute(node, attribute);
    if (text) return { ...origin, attribute, text };
  }
  return new TextLiteral(document, origin);
}

/** The text of an element, read when it is asked for: an article's whole body is a property too. */
class TextLiteral implements Literal {
  readonly syntax: Syntax;
  readonly path: string;
  readonly node: number;
  private readonly document: Document;

  constructor(document: Document, { syntax, path, node }: Origin) {
    this.document = document;
    this.syntax = syntax;
    this.path = path;
    this.node = node;
  }

  get text(): string {
    // Data for search engines is often hidden from people.
    return this.document.text(this.node) || this.document.inSight('all').text(this.node);
  }
}
