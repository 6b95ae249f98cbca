export { AuditScreen as default } from '../../../audit/AuditScreen.tsx';
