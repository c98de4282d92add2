export { productCards, toCards } from './cards';
export { listProductCards, type ProductFilter } from './listing';
export {
  changeLearnerCount,
  createProduct,
  findProduct,
  productChanged,
  readProduct,
  updateProduct,
  type NewProduct,
  type ProductChanges,
} from './records';
export {
  deliverProduct,
  registerProductKind,
  registerProgressReader,
  type Delivery,
  type ProductKind,
} from './registry';
export { products, type Product } from './tables';
