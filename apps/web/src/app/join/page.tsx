export { JoinScreen as default } from '../../accounts/JoinScreen.tsx';

export const metadata = { title: 'Join' };
