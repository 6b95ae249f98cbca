import { ROOT, type Document } from '../../html/index.ts';
import type { Body } from './Body.ts';
import { picturesOf } from './picturesOf.ts';

/** Whether a node holds something that is kept, and something that is left out. */
const [KEPT, LEFT_OUT] = [1, 2];

/** The outermost nodes that hold the chosen lines and their pictures, and nothing else. */
export function nodesOf(body: Body, chosen: readonly number[]): number[] {
  const { document, lines } = body.survey;
  const holds = new Uint8Array(document.size);
  for (const at of chosen) holds.fill(KEPT, lines[at].first, lines[at].last + 1);
  for (const picture of picturesOf(body, chosen)) holds[picture] = KEPT;
  for (let node = document.size - 1; node > ROOT; node--) {
    if (document.isText(node)) holds[node] = holds[node] && !isSignOfAnchor(document, node) ? KEPT : LEFT_OUT;
    else if (document.name(node) === 'img' && document.isShown(node)) holds[node] ||= LEFT_OUT;
    holds[document.parent(node)] |= holds[node];
  }
  const nodes: number[] = [];
  for (let node = ROOT; node < document.size;) {
    if (holds[node] === KEPT) nodes.push(node);
    node = holds[node] === (KEPT | LEFT_OUT) ? node + 1 : document.after(node);
  }
  return nodes;
}

/** A "¶" or "#" that links to the heading which it stands in. */
function isSignOfAnchor(document: Document, text: number): boolean {
  return (
    document.end(text) - document.start(text) <= '&para;'.length &&
    /^[¶§#🔗]$/u.test(document.decoded(text)) &&
    document.attribute(document.parent(text), 'href')?.includes('#') === true
  );
}
