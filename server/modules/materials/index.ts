export { readLocks, unlockMaterials } from './locks';
export { createMaterial, MISSING as MATERIAL_MISSING } from './records';
export { listCards as listMaterialCards, readOffered as readOfferedMaterial } from './shelves';
export { materials, materialUnlocks } from './tables';
