export { appointOwner, appointStaff, createRole, permissionsOf } from './roles';
export { phoneFor, seesPhones } from './phones';
export { isOnStaff } from './member-list';
