export { schoolAddress } from './address';
export { readSchoolSettings, readTenantInfo, updateSchoolSettings } from './settings';
export { featuresOn, isFeatureOn, switchFeature } from './switches';
