import { imageAddressOf } from '../../html/index.ts';
import type { Parsed } from '../Answer.ts';
import { ofSpot, roleClues } from '../model/roleClues.ts';
import type { PageView } from '../page/PageView.ts';
import { spelling } from '../page/spelling.ts';
import type { Subject } from '../page/Subject.ts';
import { claimsAt } from './claimsAt.ts';
import type { Role } from './Role.ts';
import { sightingsAt } from './spots.ts';

function parseImage(address: string, { setting }: PageView): Parsed | undefined {
  const url = URL.parse(address, setting.baseUrl);
  return url && /^(?:https?|file):$/.test(url.protocol) && /[./]/.test(address)
    ? { value: url.href, text: address }
    : undefined;
}

const DECORATION = /\.(?:svg|gif)\b|logo|(?<![a-z])(?:icon|sprite|stars?)\.\w+$/i;

function bearsTitle(image: number, { page, title }: Subject): boolean {
  return title !== '' && spelling(page.document.attribute(image, 'alt') ?? '').includes(spelling(title));
}

export const IMAGE: Role = {
  names: /product|gallery|hero|featured|main|cover|zoom/i,
  rivalNames: /logo|icon|avatar|author|badge|flag|rating|payment/i,
  claims: (subject) =>
    claimsAt(
      subject,
      { schema: 'image.url image.contentUrl image', meta: 'og:image twitter:image' },
      (text, { path }) => (path.endsWith('.name') ? undefined : parseImage(text, subject.page)),
    ),
  sightings(subject) {
    const { page } = subject;
    const { document, lines } = page;
    const spots = document.elements('img').flatMap((node) => {
      const line = lines.at(Math.min(page.lineFrom(node), lines.length - 1));
      const isSmall = Number.parseInt(document.attribute(node, 'width') ?? '') < 100;
      return line && !isSmall && document.isShown(node)
        ? { line, start: 0, end: 0, node, text: String(node), attribute: 'src' }
        : [];
    });
    return sightingsAt(
      subject,
      spots,
      ({ node }) => {
        const address = imageAddressOf(document, node);
        return address && (bearsTitle(node, subject) || !DECORATION.test(address))
          ? parseImage(address, page)
          : undefined;
      },
      10,
    );
  },
  agree: (a, b) => a.value === b.value,
  clues: roleClues(
    { any: -1.5, above: -0.5, named: 1.5, oneOfMany: -1, laterClaim: -4 },
    // A picture of the thing is described by the thing's name.
    {
      name: 'bearsTitle',
      expected: 2,
      measure: ofSpot(({ node }, { subject }) => bearsTitle(node, subject)),
    },
  ),
};
