export { findIdentity, unlinkAllIdentities } from './identities';
export { readWechatSessionKey } from './session-keys';
export { openTicket, spendTicket } from './tickets';
export { checkState, issueState } from './web-authorisation';
export { duplicatesOf } from './duplicates';
export { identityLinked } from './linking';
