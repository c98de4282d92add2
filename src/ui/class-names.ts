export { classNames } from '@app/platform/elements/class-names';
