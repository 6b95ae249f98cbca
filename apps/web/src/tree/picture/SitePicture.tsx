import { ColorSwatch, Group, Text } from '@mantine/core';
import { IconArrowsMaximize, IconZoomIn, IconZoomOut } from '@tabler/icons-react';
import { useCallback, useMemo, useState, type ReactNode } from 'react';
import type { PictureFragment } from '../../generated/operations.ts';
import { IconButton } from '../../shell/IconButton.tsx';
import { Bar } from '../../shell/layout.tsx';
import { counted } from '../../shell/wording.ts';
import type { ChosenTopic } from '../useChosenTopic.ts';
import { fillOf, type Colouring } from './colourings.ts';
import { at, confined, layOut, viewportOn, zoomed, type Viewport } from './icicle.ts';
import { IcicleCanvas, ZOOM_STEP } from './IcicleCanvas.tsx';

/** A viewport that outlasts edits: by its topic's id, and from that topic's top. */
interface View {
  focusId: string | undefined;
  offset: number;
  height: number;
}

export const WHOLE_SITE: View = { focusId: undefined, offset: 0, height: Infinity };

interface Props {
  picture: Pick<PictureFragment, 'ids' | 'depths' | 'counts' | 'labels'>;
  colouring: Colouring;
  /** Stands first in the bar. */
  children?: ReactNode;
  chosen: ChosenTopic;
  view: View;
  onView: (change: (view: View) => View) => void;
}

/** The whole site at once. */
export function SitePicture({ picture, colouring, children, chosen, view, onView }: Props): ReactNode {
  const { ids } = picture;
  const [pointed, setPointed] = useState<number>();
  const icicle = useMemo(() => layOut(picture.depths, picture.counts), [picture]);
  const labels = useMemo(
    () =>
      picture.counts.map((count, topic) =>
        count > 1 ? counted(count, 'page') : (picture.labels[topic] ?? ''),
      ),
    [picture],
  );
  const placeOf = useMemo(
    () => new Map<string | undefined, number>(ids.map((id, topic) => [id, topic])),
    [ids],
  );

  const viewportOf = useCallback(
    ({ focusId, offset, height }: View): Viewport => {
      const focus = placeOf.get(focusId) ?? 0;
      return confined(icicle, { focus, top: at(icicle.tops, focus) + offset, height });
    },
    [icicle, placeOf],
  );
  const scene = useMemo(
    () => ({ icicle, labels, colouring, viewport: viewportOf(view), chosen: placeOf.get(chosen.id) ?? -1 }),
    [icicle, labels, colouring, viewportOf, view, placeOf, chosen.id],
  );

  function changeView(change: (viewport: Viewport) => Viewport): void {
    onView((before) => {
      const { focus, top, height } = change(viewportOf(before));
      return { focusId: ids[focus], offset: top - at(icicle.tops, focus), height };
    });
  }
  const zoom = (factor: number): void => changeView((before) => zoomed(icicle, before, factor, 0.5));

  return (
    <>
      <Bar>
        {children}
        <Text size="sm" c="dimmed" flex={1} truncate>
          {pointed === undefined ? 'Scroll to zoom, and double-click to open a topic.' : labels[pointed]}
        </Text>
        <IconButton label="Zoom in" icon={IconZoomIn} onClick={() => zoom(ZOOM_STEP)} />
        <IconButton label="Zoom out" icon={IconZoomOut} onClick={() => zoom(1 / ZOOM_STEP)} />
        <IconButton
          label="Show the whole site"
          icon={IconArrowsMaximize}
          onClick={() => changeView(() => viewportOn(icicle, 0))}
        />
      </Bar>
      <IcicleCanvas
        scene={scene}
        onView={changeView}
        onPoint={setPointed}
        onChoose={(topic, by) => (by === 'key' ? chosen.stepTo : chosen.choose)(ids[topic] ?? chosen.id)}
      />
      <Bar edge="bottom" thin>
        {colouring.legend.map(({ label, hue }) => (
          <Group key={hue} gap={5} mr="xs" fz="xs" c="dimmed">
            <ColorSwatch size={11} radius={2} withShadow={false} color={`var(${fillOf(hue)})`} />
            <Text inherit truncate maw={200} title={label}>
              {label}
            </Text>
          </Group>
        ))}
      </Bar>
    </>
  );
}
