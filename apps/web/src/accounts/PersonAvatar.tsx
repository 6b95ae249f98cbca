import { Avatar, type AvatarProps } from '@mantine/core';
import type { ReactNode } from 'react';

/** Someone's initials, in a colour that is theirs on every screen. */
export function PersonAvatar(avatar: AvatarProps & { name: string }): ReactNode {
  return <Avatar color="initials" size={28} role="img" aria-label={avatar.name} {...avatar} />;
}
