export { OverviewScreen as default } from '../../../projects/OverviewScreen.tsx';
