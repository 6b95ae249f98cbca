import { randomUUID } from 'node:crypto';
import { LimitError } from '../../engine/InputError.ts';
import { checkName } from '../checkName.ts';
import { perNode } from '../node/perNode.ts';
import type { Actor } from '../node/Workspace.ts';
import { wakeUps } from '../wakeUps.ts';
import { tell, visitId, type Visit, type Whereabouts } from './news.ts';
import { Room } from './Room.ts';

/** With the rest of a visit, it must fit the 8,000 bytes of a notification. */
export const MAX_SELECTION_BYTES = 4096;

interface Window {
  windowId?: string | null;
  place?: string | null;
  selection?: unknown;
}

const roomsOf = perNode(() => new Map<string, Room>());

function whereaboutsOf({ place, selection = null }: Window): Whereabouts {
  if (Buffer.byteLength(JSON.stringify(selection)) > MAX_SELECTION_BYTES)
    throw new LimitError(`"selection" can be at most ${MAX_SELECTION_BYTES} bytes as JSON.`);
  return { place: place ? checkName(place, 'place') : null, selection };
}

/** Marks the user as present until the signal is given, and yields the list of participants whenever it changes. */
export function attend(actor: Actor, window: Window, signal: AbortSignal): AsyncGenerator<Visit[]> {
  const { userId } = actor;
  const id = visitId(userId, checkName(window.windowId ?? randomUUID(), 'window'));
  return visitsBeside(actor, { id, userId, ...whereaboutsOf(window) }, signal);
}

async function* visitsBeside(
  { workspace, projectId }: Actor,
  visit: Visit,
  signal: AbortSignal,
): AsyncGenerator<Visit[]> {
  const rooms = roomsOf(workspace);
  const room = rooms.get(projectId) ?? new Room(workspace, projectId, () => rooms.delete(projectId));
  rooms.set(projectId, room);
  for await (const _ of wakeUps((wake) => room.enter(randomUUID(), visit, wake), signal)) {
    if (room.visits.some(({ id }) => id === visit.id)) yield room.visits;
  }
}

export function setPresence(
  { workspace, projectId, userId }: Actor,
  window: Window & { windowId: string },
): Promise<void> {
  const id = visitId(userId, checkName(window.windowId, 'window'));
  return tell(workspace, projectId, { kind: 'moved', id, whereabouts: whereaboutsOf(window) });
}
