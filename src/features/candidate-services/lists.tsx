import type { ReactElement } from 'react';
import { MaterialRow } from '@app/features/materials/material-row';
import { ProductCard } from '@app/features/products/product-card';
import { usePageTitle } from '@app/lib/page-context';
import { usePagedQuery } from '@app/lib/queries';
import { EmptyState } from '@app/ui/empty-state';
import { PagedList } from '@app/ui/paged-list';
import { Stack, STACK } from '@app/ui/stack';

export const COURSES = 'GET /api/consumer-uc/ExamineeDetail/GetMoreCourseInfoList';
export const MATERIALS = 'GET /api/consumer-uc/ExamineeDetail/GetMoreMaterialList';

function Courses({ id }: { id: string }): ReactElement {
  return (
    <PagedList
      query={usePagedQuery(COURSES, { query: { id } })}
      className={STACK}
      keyOf={(product) => product.id}
      renderItem={(product) => <ProductCard product={product} />}
      empty={<EmptyState icon="course" title="还没有课程" />}
    />
  );
}

function Materials({ id }: { id: string }): ReactElement {
  return (
    <PagedList
      query={usePagedQuery(MATERIALS, { query: { id } })}
      keyOf={(material) => material.id}
      renderItem={(material) => <MaterialRow material={material} />}
      empty={<EmptyState icon="pdf" title="还没有资料" />}
    />
  );
}

export function MoreScreen({ id, type }: { id: string; type?: string }): ReactElement {
  const isMaterials = type === 'materials';
  usePageTitle(isMaterials ? '全部资料' : '全部课程');
  return <Stack inset>{isMaterials ? <Materials id={id} /> : <Courses id={id} />}</Stack>;
}
