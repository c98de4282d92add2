export { productCards, toCards } from './cards';
export { deleteDraft, takeDownProduct } from './lifecycle';
export { listProductCards, listTitlesUnder, matchingProducts, type ProductFilter } from './listing';
export {
  changeLearnerCount,
  createProduct,
  findProduct,
  lockProduct,
  productChanged,
  readProduct,
  updateProduct,
  type NewProduct,
  type ProductChanges,
} from './records';
export {
  deliverProduct,
  isManagedBy,
  readProgress,
  readProgresses,
  registerProductKind,
  registerProgressReader,
  type Delivery,
  type ProductKind,
} from './registry';
export { describeProductChanges, describeUnshown, readTagNames } from './staff-form';
export { products, type Product } from './tables';
export { describeWareChanges, managesWares, matchesWareQuery } from './wares';
