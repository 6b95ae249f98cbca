import { Loader } from '@mantine/core';
import { clamp, useElementSize } from '@mantine/hooks';
import { useRef, useState, type ComponentProps, type ReactNode } from 'react';
import { useSharedScroll } from '../presence/useSharedScroll.ts';
import { titleOf } from '../shell/wording.ts';
import { uncover } from './uncover.ts';
import { useFrameScrolling } from './useFrameScrolling.ts';
import classes from './view.module.css';

/** Pages keep their layout for desktops, which mostly needs this much room, so the page is shrunk to fit this. */
const DESKTOP_WIDTH = 1000;
/** Any smaller, and text is hard to read. */
const MIN_SCALE = 0.75;

/** A loaded page, and how it lies on the screen. */
export interface ShownPage {
  page: Document;
  elementAt: (point: { clientX: number; clientY: number }) => Element | null;
  /** Where a point of the screen is in the page's own viewport. */
  pointAt: (point: { clientX: number; clientY: number }) => { x: number; y: number };
  /** Scrolls until a rectangle, in the page's own viewport, is in view. */
  reveal: (rectangle: DOMRect) => void;
}

interface Props extends Omit<ComponentProps<'div'>, 'children'> {
  version: { viewUrl: string; page: Parameters<typeof titleOf>[0] };
  /** Draws over the page, in the page's own coordinates. It is called again whenever the page moves. */
  children?: (shown: ShownPage) => ReactNode;
}

/**
 * Shows someone else's page. The frame may run no script, and takes no input at all: a layer over it
 * scrolls and takes the pointer in its place, because Safari delivers no events inside such a frame.
 */
export function PageView({ version, children, ...region }: Props): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const { ref: viewport, width } = useElementSize<HTMLDivElement>();

  const [page, setPage] = useState<Document>();
  const scale = clamp(width / DESKTOP_WIDTH, MIN_SCALE, 1);
  const { overflow, ...placing } = useFrameScrolling(scroller, page, scale);
  useSharedScroll(scroller, overflow.height);

  return (
    <div
      ref={scroller}
      role="region"
      aria-label="The page"
      aria-busy={!page}
      tabIndex={0}
      className={classes.scroller}
      {...region}
    >
      <div
        style={{ width: `calc(100cqw + ${overflow.width}px)`, height: `calc(100cqh + ${overflow.height}px)` }}
      >
        <div ref={viewport} className={classes.viewport}>
          <div
            className={classes.stage}
            style={{ width: `${100 / scale}%`, height: `${100 / scale}%`, scale }}
          >
            <iframe
              src={version.viewUrl}
              title={titleOf(version.page)}
              sandbox="allow-same-origin"
              scrolling="no"
              tabIndex={-1}
              className={classes.frame}
              onLoad={({ currentTarget: { contentDocument } }) => {
                if (contentDocument) uncover(contentDocument);
                setPage(contentDocument ?? undefined);
              }}
            />
            {page && children?.({ page, ...placing })}
          </div>
          {!page && <Loader size="sm" className={classes.loader} />}
        </div>
      </div>
    </div>
  );
}
