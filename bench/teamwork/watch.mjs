import { once } from 'node:events';
import WebSocket from 'ws';

const SELECTION = `seq opId session description actor { id }
  ... on TopicRenamed { topicName page { id } }
  ... on TopicMoved { pinned page { id } parentPage { id } }`;

/** Follows a project's log on a socket of its own. It speaks the protocol itself, to leave the machine to the server. */
export async function watch({ origin, token }, { projectId, afterSeq, also = '' }, onChange) {
  const socket = new WebSocket(`${origin.replace('http', 'ws')}/graphql`, 'graphql-transport-ws');
  const send = (message) => socket.send(JSON.stringify(message));
  await once(socket, 'open');
  send({ type: 'connection_init', payload: { authorization: `Bearer ${token}` } });
  await once(socket, 'message');

  const query = `subscription ($projectId: ID!, $afterSeq: Int) { changes(projectId: $projectId, afterSeq: $afterSeq) { ${SELECTION} ${also} } }`;
  // One change is asked for again: once that has come, the subscription is live.
  send({ id: '1', type: 'subscribe', payload: { query, variables: { projectId, afterSeq: afterSeq - 1 } } });
  const [first] = await once(socket, 'message');
  if (!first.includes('"seq"')) throw new Error(String(first));
  socket.on('message', (message) => onChange(Number(/"seq":(\d+)/.exec(message.latin1Slice())[1])));
  return socket;
}

/** Counts arrivals. `everywhere(seq)` gives the time at which that change had reached all the watchers. */
export function arrivals(watchers) {
  const changes = new Map();
  const entryOf = (seq) => {
    if (!changes.has(seq)) {
      const entry = { missing: watchers };
      entry.time = new Promise((resolve) => (entry.resolve = resolve));
      changes.set(seq, entry);
    }
    return changes.get(seq);
  };
  return {
    count(seq) {
      const entry = entryOf(seq);
      if (--entry.missing === 0) entry.resolve(performance.now());
    },
    everywhere: (seq) => entryOf(seq).time,
  };
}
