import type { Workspace } from '../node/Workspace.ts';

/** A right can also end with no word, by expiring. */
const RECHECK_MS = 10 * 60 * 1000;

/**
 * Calls back when a right that was checked once is lost: on word from any node, which is any message on the topic.
 * Word may have come before this listens, or while this node was cut off, so it then asks. Returns a way to stop.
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
      // The database is away, and its return is another reason to ask.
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
