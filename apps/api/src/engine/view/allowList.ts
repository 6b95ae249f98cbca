import sanitizeHtml from 'sanitize-html';

const names = (list: string): string[] => list.trim().split(/\s+/);

export const VOID_ELEMENTS = names('br col hr img input link source wbr');

export const ALLOWED_ELEMENTS = new Set([
  ...VOID_ELEMENTS,
  ...names(`html head title style body
    address article aside footer header hgroup main nav search section h1 h2 h3 h4 h5 h6
    blockquote center dd details dialog dir div dl dt figcaption figure li menu ol p pre summary ul
    a abbr acronym b bdi bdo big cite code data del dfn em font i ins kbd mark nobr q rp rt ruby s samp
    small span strike strong sub sup time tt u var canvas picture video
    table caption colgroup tbody td tfoot th thead tr
    form button fieldset label legend meter optgroup option output progress select textarea`),
  ...names(`svg circle clippath defs ellipse g image line lineargradient marker mask path pattern polygon
    polyline radialgradient rect stop symbol text tspan use`),
  ...names(`math annotation mfrac mi mn mo mover mroot mrow mspace msqrt mstyle msub msubsup msup mtable mtd
    mtext mtr munder munderover semantics`),
]);

/** SVG attributes that are CSS values, and so can hold `url()`. */
export const PAINT_ATTRIBUTES = names('fill stroke clip-path mask marker-start marker-mid marker-end');

/** These hold one address that a browser loads, on whatever element they stand. */
export const ADDRESS_ATTRIBUTES = names('src poster background');

const ALLOWED_ATTRIBUTES = [
  ...PAINT_ATTRIBUTES,
  ...ADDRESS_ATTRIBUTES,
  // Stylesheets select by these. The last is how Angular scopes its styles.
  ...names('id class style title lang dir hidden role name type rel for aria-* data-* _ng*'),
  ...names(`align alt bgcolor border bordercolor cellpadding cellspacing clear color cols colspan compact face
    frame height hspace leftmargin marginheight marginwidth media noshade nowrap open reversed rows rowspan
    rules size sizes span srcset start text topmargin valign vspace width loading`),
  ...names('checked disabled inert label max method min multiple placeholder selected value'),
  ...names(`viewbox preserveaspectratio d points x y x1 x2 y1 y2 cx cy dx dy r rx ry transform offset opacity
    display visibility clip-rule fill-rule fill-opacity stroke-* stop-* font-* text-anchor gradientunits
    gradienttransform patternunits refx refy orient markerwidth markerheight mathvariant`),
];

/** A site's own elements do nothing without script, and its styles name them. No site has more than this. */
const MAX_CUSTOM_ELEMENTS = 500;

export function isCustomElement(name: string): boolean {
  return /^[a-z][a-z\d]*-[a-z\d-]*$/.test(name) && name !== 'annotation-xml';
}

/** The last gate: only the listed elements and attributes pass. */
export function sanitise(html: string, customElements: Set<string>): string {
  return sanitizeHtml(html, {
    allowedTags: [...ALLOWED_ELEMENTS, ...[...customElements].slice(0, MAX_CUSTOM_ELEMENTS)],
    allowedAttributes: { '*': ALLOWED_ATTRIBUTES, link: ['href'], image: ['href'], use: ['href'] },
    allowedSchemes: ['http', 'https', 'data'],
    selfClosing: VOID_ELEMENTS,
    nonBooleanAttributes: [],
    // This is for `style`. Like the attribute of that name, it has been through `rewriteStyles`.
    allowVulnerableTags: true,
    parseStyleAttributes: false,
  });
}
