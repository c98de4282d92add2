export { findIdentity } from './identities';
