// A class names a column only by one of these: a plain word for what a value is, and not for how it looks.

const PLAIN_WORDS = new Set(
  `abstract address age album amount answer area artist attendance author authors availability average award badge bathrooms
  bedrooms bio blurb brand budget byline capacity caption cast category categories channel city code color colour
  comment comments company condition contact cost country county course created creator credit credits cuisine currency date
  deadline degree delivery department description details difficulty dimensions director discount distance district duration
  edition editor email employer end episode excerpt experience fax fee finish flavor flavour format gender genre grade group
  headline height host hours id industry ingredients instructor intro isbn issue job journal keywords kind label language
  length level license licence likes location maker manufacturer material message mileage model month name note notes number
  office organization organisation organizer origin outlet owner pages period phone place platform points population position
  post postcode posted posts price producer province published publisher quantity question quote rank rating reference region
  replies reply review reviews role room runtime salary school score season section seller series shipping size sku source
  speaker speed stars start state status stock street subject subtitle summary supplier tag tagline tags team teaser telephone
  time title topic topics total town type unit updated user username variant vendor venue version views volume votes website
  weight width writer year zip`.split(/\s+/),
);

/** Of the words of a class, those that say what it holds: "product old price" gives "price". */
export function plainName(words: string): string | null {
  return (
    words
      .split(' ')
      .filter((word) => PLAIN_WORDS.has(word))
      .join(' ') || null
  );
}
