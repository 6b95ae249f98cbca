import { useQuery } from '@apollo/client/react';
import { createContext, use, type ReactNode } from 'react';
import { ViewerDocument, type ViewerFragment } from '../generated/operations.ts';
import { Window } from '../shell/layout.tsx';
import { Pending } from '../shell/Pending.tsx';
import { Doorway } from './Doorway.tsx';
import { SignInForm } from './SignInForm.tsx';

const HINTS = [
  'No account yet? Ask a teammate for an invitation.',
  'Forgot your password? Ask whoever runs this server.',
  'A new server? Open the link that it printed as it started.',
];

const ViewerContext = createContext<ViewerFragment | undefined>(undefined);

/** Asks a stranger to sign in without leaving the address, so that a shared link still leads where it did. */
export function SignedIn({ children }: { children: ReactNode }): ReactNode {
  const { data, error } = useQuery(ViewerDocument, { ssr: false });
  if (data && !data.viewer) {
    return (
      <Doorway
        title="Sign in"
        footer={HINTS.map((hint) => (
          <div key={hint}>{hint}</div>
        ))}
      >
        <SignInForm />
      </Doorway>
    );
  }
  return (
    <Window>
      {data?.viewer ? (
        <ViewerContext value={data.viewer}>{children}</ViewerContext>
      ) : (
        <Pending error={error} />
      )}
    </Window>
  );
}

export function useViewer(): ViewerFragment {
  const viewer = use(ViewerContext);
  if (!viewer) throw new Error('useViewer needs <SignedIn> above it.');
  return viewer;
}
