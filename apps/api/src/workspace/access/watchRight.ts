import type { Workspace } from '../node/Workspace.ts';

/** A right can also expire, which sends no notification. So it is checked again at this interval. */
const RECHECK_MS = 10 * 60 * 1000;

/**
 * Calls back when a right is lost, which any message on the topic means. A message may be missed before this listens or
 * while the node is disconnected, so the right is checked again at those times. Returns a way to stop.
 */
export function watchRight(
  { notifications }: Workspace,
  topic: string,
  isHeld: () => Promise<unknown>,
  onLost: () => void,
): () => void {
  const check = (): void =>
    void isHeld().then(
      (held) => held || onLost(),
      // The database is down. Reconnecting triggers another check.
      () => {},
    );
  const stopListening = notifications.listen(topic, (message) =>
    message === undefined ? check() : onLost(),
  );
  const timer = setInterval(check, RECHECK_MS).unref();
  check();
  return () => {
    stopListening();
    clearInterval(timer);
  };
}
