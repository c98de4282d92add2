import type { Product } from './index';

export default async function stopSharedServer() {
  await (globalThis as { sharedProduct?: Product }).sharedProduct?.close();
}
