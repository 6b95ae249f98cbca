export { ResetScreen as default } from '../../accounts/ResetScreen.tsx';
