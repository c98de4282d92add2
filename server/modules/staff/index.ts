export { appointOwner, appointStaff, createRole, permissionsOf } from './roles';
export { phoneFor, seesPhones } from './phones';
export { isOnStaff } from './member-list';
export { listHolders, readRoleNames, type Holder } from './holders';
export { replaceStaffPassword } from './passwords';
