export { JoinScreen as default } from '../../accounts/JoinScreen.tsx';
