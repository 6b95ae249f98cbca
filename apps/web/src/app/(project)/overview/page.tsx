export { OverviewScreen as default } from '../../../projects/OverviewScreen.tsx';

export const metadata = { title: 'Overview' };
