export { readSchoolSettings, updateSchoolSettings } from './settings';
export { featuresOn, isFeatureOn, switchFeature } from './switches';
