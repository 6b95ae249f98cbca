import type { SiteStorage } from '../../fetching/Session.ts';

export function readStorage(): SiteStorage {
  return {
    origin: location.origin,
    local: Object.entries(localStorage),
    session: Object.entries(sessionStorage),
  };
}

export function writeStorage({ origin, local, session }: SiteStorage): void {
  if (location.origin !== origin) return;
  for (const [key, value] of local) localStorage.setItem(key, value);
  for (const [key, value] of session) sessionStorage.setItem(key, value);
}
