import { sum } from '../../statistics.ts';
import { nodesIn, rangeOf } from '../page/NodeRange.ts';
import type { PageIndex } from '../page/PageIndex.ts';

const FRAME_TAGS = new Set(['nav', 'aside', 'footer', 'head']);
const FRAME_ROLES = /^(navigation|menu|menubar|complementary|contentinfo|banner|dialog)$/;
/** A wrapper that is "with-sidebar" holds the content too. */
const FRAME_WORDS = /(?<!with|has|no)[-_.#](sidebar|dropdown)$|(?<!with|has|no)[-_.#]footer(?![a-z])/i;
/** These name a frame only around links: a restaurant has a menu too. */
const MENU_WORDS = /[-_.#](nav|navbar|navigation|menu|submenu|header|widget)$/i;
const MENU_LINK_SHARE = 0.6;
/** A frame that holds more than this share of the page's nodes is misnamed, or was left unclosed. */
const LARGEST_FRAME = 0.7;

/** Whether an element holds a page's navigation or the like, or is folded away. */
export function isFrame(page: PageIndex, node: number): boolean {
  const { document } = page;
  if (document.isXml || document.after(node) - node > LARGEST_FRAME * document.size) return false;
  const marks = page.marks(node);
  return (
    FRAME_TAGS.has(document.name(node)) ||
    FRAME_ROLES.test(document.attribute(node, 'role') ?? '') ||
    document.looks(node, 'folded') ||
    marks.some((mark) => FRAME_WORDS.test(mark)) ||
    (marks.some((mark) => MENU_WORDS.test(mark)) && isMenu(page, node))
  );
}

function isMenu(page: PageIndex, node: number): boolean {
  const { document } = page;
  const links = nodesIn(rangeOf(document, node), (inner) => document.name(inner) === 'a');
  const linked = sum(links.map((link) => page.text(link).length + 1));
  return links.length > 2 && linked >= MENU_LINK_SHARE * document.text(node).length;
}
