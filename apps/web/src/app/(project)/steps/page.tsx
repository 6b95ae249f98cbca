export { StepsScreen as default } from '../../../steps/StepsScreen.tsx';
