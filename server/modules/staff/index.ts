export { appointOwner, appointStaff, createRole, permissionsOf } from './roles';
