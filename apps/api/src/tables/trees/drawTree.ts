import { escapeUTF8 } from 'entities/escape';
import { isWebAddress } from '../../engine/isWebAddress.ts';
import { shortened } from '../../engine/shortened.ts';
import { indentOf, labelOf, MAX_LEVELS, oneLine, walkTree, type TreeTopic } from './walkTree.ts';

type DrawnFormat = 'txt' | 'opml' | 'dot' | 'svg';

const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n';

/** In pixels. No font is at hand to measure, so a character is taken to be as wide as the font is high. */
const SVG = { row: 20, indent: 24, font: 13, margin: 16 };
const LONGEST_DRAWN_LABEL = 100;

/** The formats that show a tree's shape, piece by piece. */
export function drawTree(format: DrawnFormat, topics: TreeTopic[]): Iterable<string> {
  return { txt: toOutline, opml: toOpml, dot: toDot, svg: toSvg }[format](topics);
}

function xml(text: string): string {
  return escapeUTF8(oneLine(text));
}

function* toOutline(topics: TreeTopic[]): Generator<string> {
  for (const { topic, depth } of walkTree(topics)) {
    yield `${indentOf(depth)}${oneLine(topic.title ? `${labelOf(topic)} <${topic.url}>` : `<${topic.url}>`)}\n`;
  }
}

function* toOpml(topics: TreeTopic[]): Generator<string> {
  const lines = [...walkTree(topics)];
  const title = lines.length > 0 ? xml(labelOf(lines[0].topic)) : '';
  yield `${XML_DECLARATION}<opml version="2.0">\n<head><title>${title}</title></head>\n<body>\n`;
  for (const [index, { topic, depth }] of lines.entries()) {
    const nextDepth = lines.at(index + 1)?.depth ?? 0;
    const link = isWebAddress(topic.url) ? ` type="link" url="${xml(topic.url)}"` : '';
    yield `${indentOf(depth)}<outline text="${xml(labelOf(topic))}"${link}${nextDepth > depth ? '' : '/'}>\n`;
    for (let open = depth - 1; open >= nextDepth; open--) yield `${indentOf(open)}</outline>\n`;
  }
  yield '</body>\n</opml>\n';
}

function* toDot(topics: TreeTopic[]): Generator<string> {
  // Graphviz reads backslash escapes and entities inside a string.
  const quoted = (text: string): string =>
    `"${oneLine(text).replace(/["\\]/g, '\\$&').replaceAll('&', '&amp;')}"`;
  yield 'digraph tree {\n  rankdir=LR;\n  node [shape=box];\n';
  const path: number[] = [];
  let node = 0;
  for (const { topic, depth } of walkTree(topics)) {
    path[depth] = ++node;
    const link = isWebAddress(topic.url) ? `, URL=${quoted(topic.url)}` : '';
    yield `  ${node} [label=${quoted(labelOf(topic))}${link}];\n`;
    if (depth > 0) yield `  ${path[depth - 1]} -> ${node};\n`;
  }
  yield '}\n';
}

function* toSvg(topics: TreeTopic[]): Generator<string> {
  const nodes = Array.from(walkTree(topics), ({ topic, depth }, row) => ({
    url: topic.url,
    label: shortened(labelOf(topic), LONGEST_DRAWN_LABEL),
    depth,
    x: SVG.margin + Math.min(depth, MAX_LEVELS) * SVG.indent,
    y: SVG.margin + row * SVG.row,
  }));
  const width =
    SVG.indent + nodes.reduce((most, { x, label }) => Math.max(most, x + label.length * SVG.font), 0);
  const height = SVG.margin + nodes.length * SVG.row;
  yield `${XML_DECLARATION}<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" font-family="sans-serif" font-size="${SVG.font}">\n`;
  yield '<style>path { fill: none; stroke: #adb5bd } circle { fill: #4263eb }</style>\n<rect width="100%" height="100%" fill="#fff"/>\n';
  const path: typeof nodes = [];
  for (const node of nodes) {
    const { url, label, depth, x, y } = node;
    path[depth] = node;
    if (depth > 0) yield `<path d="M${path[depth - 1].x} ${path[depth - 1].y + 3}V${y}H${x}"/>`;
    const text = `<text x="${x + 8}" y="${y + 4}">${xml(label)}</text>`;
    yield `<circle cx="${x}" cy="${y}" r="3"/>${isWebAddress(url) ? `<a href="${xml(url)}">${text}</a>` : text}\n`;
  }
  yield '</svg>\n';
}
