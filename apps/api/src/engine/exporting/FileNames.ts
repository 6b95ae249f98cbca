/** In UTF-16 units, each of which takes at most three of the 255 bytes that a name may have. */
const LONGEST_STEM = 50;
/** Windows keeps these for devices, whatever ending they have. */
const DEVICE = /^(?:con|prn|aux|nul|(?:com|lpt)\d)$/;
const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu;

/** Gives out the names in one folder. They hold only letters, digits and hyphens, so they are safe on any disk. */
export class FileNames {
  /** For each name that is taken, the last number that was tried after it. */
  readonly #taken = new Map<string, number>();

  constructor(reserved: string[] = []) {
    for (const name of reserved) this.#taken.set(keyOf(name), 1);
  }

  /** A free name with no ending: "Maps & Charts" gives `maps-charts`, and then `maps-charts-2`. */
  claim(title: string, fallback: string): string {
    const stem = stemOf(title) || fallback;
    const key = keyOf(stem);
    let number = this.#taken.get(key) ?? 1;
    let name = stem;
    while (this.#taken.has(keyOf(name)) || DEVICE.test(name)) name = `${stem}-${++number}`;
    this.#taken.set(keyOf(name), 1).set(key, number);
    return name;
  }
}

function stemOf(title: string): string {
  const plain = title
    .slice(0, 4 * LONGEST_STEM)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/['’]/g, '');
  const whole = plain.match(WORD)?.join('-') ?? '';
  if (whole.length <= LONGEST_STEM) return whole;
  const lastJoint = whole.lastIndexOf('-', LONGEST_STEM);
  return whole.slice(0, lastJoint > LONGEST_STEM / 2 ? lastJoint : LONGEST_STEM).replace(/[\p{Cs}-]$/u, '');
}

/** The same for names that some disk takes to be one, such as `straße` and `strasse`. */
function keyOf(name: string): string {
  return name.toUpperCase().normalize();
}
