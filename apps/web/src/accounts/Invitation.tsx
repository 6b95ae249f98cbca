import { skipToken, useQuery } from '@apollo/client/react';
import { Anchor, Button } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useAction } from '../api/useAction.ts';
import { useRequests } from '../api/useRequests.ts';
import {
  AcceptInvitationDocument,
  ProjectDocument,
  type InvitationOfferQuery,
  type Role,
  type ViewerFragment,
} from '../generated/operations.ts';
import { addressOf } from '../projects/addresses.ts';
import { Form } from '../shell/Form.tsx';
import { ROLES } from '../team/roles.ts';
import { Doorway } from './Doorway.tsx';
import { SignInForm } from './SignInForm.tsx';
import { SignUpForm } from './SignUpForm.tsx';

const RANKS: Role[] = ['VIEWER', 'EDITOR', 'OWNER'];

interface Props {
  code: string;
  offer: NonNullable<InvitationOfferQuery['invitation']>;
  viewer: ViewerFragment | null;
}

/** Lets in the server's first account, a newcomer to a project, or someone who has an account already. */
export function Invitation({ code, offer: { projectId, projectName, role }, viewer }: Props): ReactNode {
  const { mutate } = useRequests();
  const [hasAccount, setHasAccount] = useState(false);
  const enter = (): void => location.replace(projectId ? addressOf('overview', projectId) : '/');
  const accept = useAction(async () => {
    await mutate(AcceptInvitationDocument, { invitation: code });
    enter();
  });

  const own = useQuery(
    ProjectDocument,
    viewer && projectId ? { variables: { projectId }, fetchPolicy: 'no-cache' } : skipToken,
  );
  const ownRole = own.data?.project?.role;

  if (!role) {
    return (
      <Doorway
        title="Welcome to Siteloom"
        description="Create the first account. It runs this server, and invites everyone else."
      >
        <SignUpForm invitation={code} onJoined={enter} />
      </Doorway>
    );
  }

  const heading = {
    title: `Join ${projectName}`,
    description: `You are invited as ${ROLES[role].withArticle}. ${ROLES[role].description}`,
  };
  if (ownRole && RANKS.indexOf(ownRole) >= RANKS.indexOf(role)) {
    return (
      <Doorway
        title={`You are in ${projectName} already`}
        description={`This link still works for whoever you send it to, who joins as ${ROLES[role].withArticle}.`}
      >
        <Button onClick={enter}>Open the project</Button>
      </Doorway>
    );
  }
  if (viewer) {
    return (
      <Doorway {...heading}>
        <Form action={accept}>
          <Button type="submit" loading={accept.pending}>
            Join as {viewer.name}
          </Button>
        </Form>
      </Doorway>
    );
  }
  return (
    <Doorway
      {...heading}
      footer={
        <Anchor component="button" inherit onClick={() => setHasAccount(!hasAccount)}>
          {hasAccount ? 'I need a new account' : 'I already have an account'}
        </Anchor>
      }
    >
      {hasAccount ? <SignInForm /> : <SignUpForm invitation={code} onJoined={enter} />}
    </Doorway>
  );
}
