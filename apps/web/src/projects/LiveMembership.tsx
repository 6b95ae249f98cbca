import { useDidUpdate } from '@mantine/hooks';
import { createContext, use, useEffect, useMemo, useState, type ReactNode } from 'react';
import { useRevision } from '../changes/LiveChanges.tsx';
import { useLiveQuery } from '../changes/useLiveQuery.ts';
import { MembershipDocument } from '../generated/operations.ts';
import { showNotice } from '../shell/notices.tsx';
import { ROLES } from '../team/roles.ts';
import { ProjectContext, useProject } from './ProjectContext.ts';

/** Neighbours differ most. Indigo is left out: it marks one's own selection. */
const COLORS = ['pink', 'teal', 'orange', 'violet', 'cyan', 'lime', 'red', 'blue', 'yellow', 'grape'];

type ColorOf = (userId: string | undefined) => string;

const NO_COLOR = 'gray';

const ColorContext = createContext<ColorOf>(() => NO_COLOR);
/** Empty until the members are known, since everyone would count as new. */
const NewcomerContext = createContext<((userId: string) => void) | undefined>(undefined);

/** Keeps the project's name and one's role up to date, and gives the members their colours in the order in which they joined. */
export function LiveMembership({ children }: { children: ReactNode }): ReactNode {
  const opened = useProject();
  const [newcomerId, setNewcomerId] = useState<string>();
  const revision = `${useRevision('members')} ${newcomerId}`;
  const { data } = useLiveQuery(MembershipDocument, { projectId: opened.id }, revision);
  const { name = opened.name, role = opened.role, members } = data?.project ?? {};

  useDidUpdate(
    () => showNotice(`Your role in this project is now ${ROLES[role].label.toLowerCase()}.`),
    [role],
  );

  const { id, seq, __typename } = opened;
  const project = useMemo(() => ({ __typename, id, name, seq, role }), [__typename, id, name, seq, role]);
  const colorOf = useMemo((): ColorOf => {
    const colors = new Map(members?.nodes.map(({ user }, index) => [user.id, COLORS[index % COLORS.length]]));
    return (userId) => colors.get(userId ?? '') ?? NO_COLOR;
  }, [members]);

  return (
    <ProjectContext value={project}>
      <ColorContext value={colorOf}>
        <NewcomerContext value={members && setNewcomerId}>{children}</NewcomerContext>
      </ColorContext>
    </ProjectContext>
  );
}

/** Joining is not in the log, so the members are read again when someone turns up who has no colour yet. */
export function useNewcomersAmong(userIds: string[]): void {
  const colorOf = useColorOf();
  const welcome = use(NewcomerContext);
  const newcomerId = userIds.find((userId) => colorOf(userId) === NO_COLOR);
  useEffect(() => {
    if (newcomerId) welcome?.(newcomerId);
  }, [newcomerId, welcome]);
}

/** A member has the same colour on everyone's screen, and in a team of up to ten it is theirs alone. */
export function useColorOf(): ColorOf {
  return use(ColorContext);
}
