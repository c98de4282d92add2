import type { UseQueryResult } from '@tanstack/react-query';
import { useApiQuery } from '@app/lib/queries';
import type { ProductCard } from '@contract/products';

export function useHotProducts(): UseQueryResult<ProductCard[]> {
  return useApiQuery('GET /api/consumer-oc/ShopDecorationApp/GetHotLatestThreeProduct');
}

export function useLatestProducts(): UseQueryResult<ProductCard[]> {
  return useApiQuery('GET /api/consumer-oc/ShopDecorationApp/GetLatestThreeProduct');
}
