import { ensureBuilt } from '../../../scripts/build/index';
import { call, startProduct } from './index';

/** Starts the one server that the page tests, or the sweep, share. See shared-server.ts. */
export default async function startSharedServer() {
  await ensureBuilt(['server']);
  const product = await startProduct();
  try {
    const tour = await call(product, 'GET /api/demo/tour');
    const consoleTour = await call(product, 'GET /api/demo/console-tour');
    const { origin, dataDir } = product;
    process.env.SHARED_SERVER = JSON.stringify({ origin, dataDir, tour, consoleTour });
  } catch (error) {
    await product.close();
    throw error;
  }
  Object.assign(globalThis, { sharedProduct: product });
}
