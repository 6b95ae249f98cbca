import { clamp } from '@mantine/hooks';
import { useEffect, useState, type RefObject } from 'react';
import { useViewer } from '../accounts/SignedIn.tsx';
import { usePresence, useSharing } from './PresenceContext.ts';

/** Scrolls a shown page as the followed teammate does theirs, and tells one's own followers the same. */
export function useSharedScroll(scroller: RefObject<HTMLElement | null>, overflow: number): void {
  const viewer = useViewer();
  const { teammates, followed } = usePresence();
  const [scrolled, setScrolled] = useState(0);
  const isFollowed = teammates.some(({ followedId }) => followedId === viewer.id);
  useSharing(isFollowed && !followed ? { scrolled } : {});

  useEffect(() => {
    const element = scroller.current;
    if (!element || !isFollowed) return;
    const measure = (): void => setScrolled(clamp(element.scrollTop / (overflow || 1), 0, 1));
    measure();
    element.addEventListener('scroll', measure);
    return () => element.removeEventListener('scroll', measure);
  }, [scroller, isFollowed, overflow]);

  const theirs = followed?.scrolled;
  useEffect(() => {
    if (theirs !== undefined) scroller.current?.scrollTo({ top: theirs * overflow, behavior: 'smooth' });
  }, [scroller, theirs, overflow]);
}
