import { clamp, useElementSize, useMergedRef } from '@mantine/hooks';
import {
  useEffect,
  useEffectEvent,
  useRef,
  type KeyboardEvent,
  type MouseEvent,
  type PointerEvent,
  type ReactNode,
} from 'react';
import { drawIcicle, type Scene } from './drawIcicle.ts';
import { at, columnCount, confined, showing, topicAt, viewportOn, zoomed, type Viewport } from './icicle.ts';

export const ZOOM_STEP = 2;
/** How far the wheel turns, in pixels, to zoom by one step. */
const WHEEL_STEP = 250;
/** A pointer that moves further than this while it is down drags, and does not click. */
const DRAG_PIXELS = 4;

interface Props {
  scene: Scene;
  onView: (change: (viewport: Viewport) => Viewport) => void;
  onChoose: (topic: number, by: 'pointer' | 'key') => void;
  onPoint: (topic: number | undefined) => void;
}

/** The picture itself: the wheel zooms, a drag pans, and the arrow keys walk the tree. */
export function IcicleCanvas({ scene, onView, onChoose, onPoint }: Props): ReactNode {
  const { icicle, viewport, chosen } = scene;
  const canvas = useRef<HTMLCanvasElement>(null);
  const { ref: measure, width, height } = useElementSize<HTMLCanvasElement>();
  const ref = useMergedRef(canvas, measure);
  const press = useRef<{ y: number; top: number; dragged: boolean }>(undefined);

  useEffect(() => {
    if (canvas.current) drawIcicle(canvas.current, scene);
  }, [scene, width, height]);

  // React listens to the wheel passively, and so could not keep a pinch from zooming the whole window.
  const onWheel = useEffectEvent((event: WheelEvent) => {
    event.preventDefault();
    const [factor, around] = [ZOOM_STEP ** (-event.deltaY / WHEEL_STEP), event.offsetY / height];
    onView((before) => zoomed(icicle, before, factor, around));
  });
  useEffect(() => {
    const listening = new AbortController();
    canvas.current?.addEventListener('wheel', (event) => onWheel(event), {
      passive: false,
      signal: listening.signal,
    });
    return () => listening.abort();
  }, []);

  function topicUnder({ nativeEvent: { offsetX, offsetY } }: MouseEvent): number | undefined {
    const column = Math.floor((offsetX / width) * columnCount(icicle, viewport.focus));
    return topicAt(icicle, viewport.focus, column, viewport.top + (offsetY / height) * viewport.height);
  }

  /** A leaf is shown among its siblings. */
  function zoomTo(topic: number): void {
    const isLeaf = topic > 0 && at(icicle.ends, topic) === topic + 1;
    onView(() => viewportOn(icicle, isLeaf ? at(icicle.parents, topic) : topic));
  }

  function onPointerMove(event: PointerEvent): void {
    const pressed = event.buttons === 1 ? press.current : undefined;
    if (!pressed) return onPoint(topicUnder(event));
    const pixels = event.clientY - pressed.y;
    pressed.dragged ||= Math.abs(pixels) > DRAG_PIXELS;
    if (pressed.dragged)
      onView((before) =>
        confined(icicle, { ...before, top: pressed.top - (pixels / height) * before.height }),
      );
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.altKey || event.metaKey || event.ctrlKey) return;
    const { depths, parents } = icicle;
    const from = Math.max(0, chosen);
    const stepTo = (topic: number): void => {
      if (topic < 0) return;
      onChoose(topic, 'key');
      onView((before) => showing(icicle, before, topic));
    };
    const zoom = (factor: number): void =>
      onView((before) =>
        zoomed(icicle, before, factor, clamp((at(icicle.tops, from) - before.top) / before.height, 0, 1)),
      );
    const actions: Partial<Record<string, () => void>> = {
      ArrowDown: () => stepTo(depths.indexOf(at(depths, from), from + 1)),
      ArrowUp: () => from > 0 && stepTo(depths.lastIndexOf(at(depths, from), from - 1)),
      ArrowLeft: () => stepTo(at(parents, from)),
      ArrowRight: () => parents[from + 1] === from && stepTo(from + 1),
      Enter: () => zoomTo(from),
      Home: () => zoomTo(0),
      '+': () => zoom(ZOOM_STEP),
      '=': () => zoom(ZOOM_STEP),
      '-': () => zoom(1 / ZOOM_STEP),
    };
    const action = actions[event.key];
    if (action) event.preventDefault();
    action?.();
  }

  return (
    <canvas
      ref={ref}
      role="application"
      aria-label="Picture of the site. The arrow keys choose a page, Enter zooms to it, and Home shows the whole site."
      tabIndex={0}
      style={{
        flex: '1 1 0',
        width: '100%',
        minHeight: 0,
        cursor: 'pointer',
        touchAction: 'none',
        outlineOffset: -2,
      }}
      onPointerDown={(event) => {
        press.current = { y: event.clientY, top: viewport.top, dragged: false };
        event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerMove={onPointerMove}
      onPointerLeave={() => onPoint(undefined)}
      onClick={(event) => {
        const topic = topicUnder(event);
        if (topic !== undefined && !press.current?.dragged) onChoose(topic, 'pointer');
      }}
      onDoubleClick={(event) => zoomTo(topicUnder(event) ?? viewport.focus)}
      onKeyDown={onKeyDown}
    />
  );
}
