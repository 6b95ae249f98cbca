import { clamp } from '@mantine/hooks';
import { fillOf, type Colouring } from './colourings.ts';
import { at, columnCount, type Icicle, type Viewport } from './icicle.ts';

const FONT_SIZE = 12;
/** In pixels: a topic has a label from the first height on, and a gap below it from the second. */
const LABELLED = 14;
const SEPARATED = 4;
const PADDING = 5;
const MAX_LINES = 4;
/** No column is wide enough for more. */
const LONGEST_LABEL = 120;

export interface Scene {
  icicle: Icicle;
  labels: string[];
  colouring: Colouring;
  viewport: Viewport;
  chosen: number;
}

/** Draws at most a few rectangles for each row of pixels, however many topics there are. */
export function drawIcicle(
  canvas: HTMLCanvasElement,
  { icicle, labels, colouring, viewport, chosen }: Scene,
): void {
  const { clientWidth: width, clientHeight: height } = canvas;
  Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
  const pen = canvas.getContext('2d');
  if (!pen) return;
  const style = getComputedStyle(canvas);
  const fills = colouring.legend.map(({ hue }) => style.getPropertyValue(fillOf(hue)));
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.font = `${FONT_SIZE}px ${style.fontFamily}`;
  pen.textBaseline = 'middle';

  const { depths, ends, tops, heights } = icicle;
  const columns = columnCount(icicle, viewport.focus);
  const columnWidth = width / columns;
  const rowOf = (leaf: number): number =>
    Math.floor(clamp(((leaf - viewport.top) * height) / viewport.height, -1, height));
  const lastDrawn: { row: number; group: number }[] = [];
  let outline: [number, number, number, number] | undefined;

  for (let topic = viewport.focus; topic < at(ends, viewport.focus); topic++) {
    const column = at(depths, topic) - at(depths, viewport.focus);
    const [top, bottom] = [rowOf(at(tops, topic)), rowOf(at(tops, topic) + at(heights, topic))];
    if (column >= columns || bottom < 0 || top >= height) continue;
    const [left, tall, group] = [Math.round(column * columnWidth), bottom - top, at(colouring.groups, topic)];
    if (topic === chosen) outline = [left + 1, top, columnWidth - 3, Math.max(1, tall - 1)];
    const last = lastDrawn[column];
    if (tall <= 1 && last?.row === top && last.group <= group) continue;
    lastDrawn[column] = { row: top, group };

    pen.fillStyle = fills[group] ?? '';
    pen.fillRect(left, top, Math.floor(columnWidth) - 1, tall >= SEPARATED ? tall - 1 : Math.max(1, tall));
    if (tall < LABELLED) continue;
    pen.fillStyle = style.getPropertyValue('--mantine-color-dark-9');
    const most = clamp(Math.floor((tall - PADDING) / LABELLED), 1, MAX_LINES);
    for (const [index, line] of wrapped(pen, labels[topic] ?? '', columnWidth - 2 * PADDING, most).entries())
      pen.fillText(line, left + PADDING, top + (most > 1 ? FONT_SIZE : tall / 2) + index * LABELLED);
  }

  // Two tones, so that it shows on any fill and in both schemes.
  for (const [lineWidth, strokeStyle] of [
    [4, 'white'],
    [2, 'black'],
  ] as const) {
    if (outline) Object.assign(pen, { lineWidth, strokeStyle }).strokeRect(...outline);
  }
}

/** Breaks a label at its spaces into at most so many lines. */
function wrapped(pen: CanvasRenderingContext2D, label: string, room: number, most: number): string[] {
  const lines: string[] = [];
  for (const word of label.slice(0, LONGEST_LABEL).split(' ')) {
    const joined = `${lines.at(-1)} ${word}`;
    const goesOn = lines.length === most || (lines.length > 0 && pen.measureText(joined).width <= room);
    if (goesOn) lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  return lines.map((line) => fitted(pen, line, room));
}

function fitted(pen: CanvasRenderingContext2D, text: string, room: number): string {
  const { width } = pen.measureText(text);
  if (width <= room) return text;
  let length = Math.floor((text.length * room) / width);
  while (length > 0 && pen.measureText(`${text.slice(0, length)}…`).width > room) length--;
  return `${text.slice(0, length)}…`;
}
