import type { Position } from '../location/types';

/** Shows a place on a map that can give directions. */
export type OpenPlace = (place: Position & { name: string; address: string }) => void;

/** The platform's own picker. It gives nothing when cancelled or refused. */
export type ChoosePlace = () => Promise<Parameters<OpenPlace>[0] | undefined>;
