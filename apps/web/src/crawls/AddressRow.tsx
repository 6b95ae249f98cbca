import { Anchor, Box, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { Fragment, type ReactNode } from 'react';
import type { CrawlAddressFragment } from '../generated/operations.ts';
import { titleOf } from '../shell/wording.ts';
import { PageLink } from '../site/PageLink.tsx';
import classes from './crawls.module.css';

const FIRST_REFERRERS = 3;

export function AddressRow({ address }: { address: CrawlAddressFragment }): ReactNode {
  const { url, cause, target, referrers, referrerCount } = address;
  const [showsAll, { open: showAll }] = useDisclosure();
  const shown = showsAll ? referrers : referrers.slice(0, FIRST_REFERRERS);
  const rest = `${(referrerCount - shown.length).toLocaleString('en')} more`;

  return (
    <Box role="listitem" className={classes.address}>
      <Text size="sm" fw={500} lineClamp={2}>
        {url}
      </Text>
      <Text size="sm" c="dimmed">
        {cause} {target && `→ ${target}`}
      </Text>
      {shown.length > 0 && (
        <Text size="xs" c="dimmed">
          Linked from{' '}
          {shown.map((referrer, index) => (
            <Fragment key={referrer.id}>
              {index > 0 && ', '}
              <PageLink id={referrer.id}>{titleOf(referrer)}</PageLink>
            </Fragment>
          ))}
          {referrerCount > shown.length && ' and '}
          {shown.length < referrers.length ? (
            <Anchor component="button" inherit onClick={showAll}>
              {rest}
            </Anchor>
          ) : (
            referrerCount > shown.length && rest
          )}
        </Text>
      )}
    </Box>
  );
}
