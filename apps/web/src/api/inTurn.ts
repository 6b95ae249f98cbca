let last: Promise<unknown> = Promise.resolve();

/**
 * Sends a request once those that took their turn before it have been answered. Requests sent side by side
 * can overtake one another, and one click often makes two: it saves a typed name, then starts a download.
 */
export function inTurn<Answer>(send: () => Promise<Answer>): Promise<Answer> {
  const answer = last.then(send, send);
  last = answer;
  return answer;
}
