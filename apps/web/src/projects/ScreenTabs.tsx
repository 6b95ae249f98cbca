import {
  IconChecklist,
  IconFiles,
  IconHome,
  IconMarquee2,
  IconSitemap,
  IconTable,
  IconWorldDownload,
  type Icon,
} from '@tabler/icons-react';
import Link from 'next/link';
import { useState, type ReactNode } from 'react';
import { addressOf, useAddress, type Screen } from './addresses.ts';
import { afterVisit, type LastShown } from './lastShown.ts';
import { useProject } from './ProjectContext.ts';
import classes from './projects.module.css';

const TABS: { screen: Screen; label: string; Picture: Icon }[] = [
  { screen: 'overview', label: 'Overview', Picture: IconHome },
  { screen: 'crawls', label: 'Crawls', Picture: IconWorldDownload },
  { screen: 'pages', label: 'Pages', Picture: IconFiles },
  { screen: 'tree', label: 'Tree', Picture: IconSitemap },
  { screen: 'audit', label: 'Audit', Picture: IconChecklist },
  { screen: 'workbench', label: 'Workbench', Picture: IconMarquee2 },
  { screen: 'records', label: 'Records', Picture: IconTable },
];

/** The screens that have no tab of their own. */
const PART_OF: Partial<Record<Screen, Screen>> = { explorer: 'records', steps: 'crawls' };

/** Each leads back to where its screen was left. The current one also names the window. */
export function ScreenTabs(): ReactNode {
  const project = useProject();
  const { screen = 'overview', ...shown } = useAddress();
  const current = TABS.find((tab) => tab.screen === (PART_OF[screen] ?? screen));

  const [lastShown, setLastShown] = useState<LastShown>({});
  const addressIn = (places: LastShown, of: Screen): string => addressOf(of, project.id, places[of]);
  const now = afterVisit(lastShown, screen, shown);
  if (TABS.some((tab) => addressIn(now, tab.screen) !== addressIn(lastShown, tab.screen))) setLastShown(now);

  return (
    <nav className={classes.tabs} aria-label="Project">
      <title>{`${current?.label} · ${project.name}`}</title>
      {TABS.map((tab) => (
        <Link
          key={tab.screen}
          href={addressIn(now, tab.screen)}
          className={classes.tab}
          aria-current={tab === current ? 'page' : undefined}
        >
          <tab.Picture size={17} stroke={1.8} />
          {tab.label}
        </Link>
      ))}
    </nav>
  );
}
