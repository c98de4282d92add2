import type { ReactElement } from 'react';
import { MaterialRow } from '@app/features/materials/material-row';
import { ProductCard } from '@app/features/products/product-card';
import { api } from '@app/lib/api';
import { callPhone } from '@app/lib/call-phone';
import { openJump } from '@app/lib/links';
import { navigate } from '@app/lib/navigation';
import { useApiQuery } from '@app/lib/queries';
import { Cell, CellGroup } from '@app/ui/cell';
import { Section } from '@app/ui/section';
import { Stack } from '@app/ui/stack';
import type { Tool } from '@contract/candidate-services';
import { COURSES, MATERIALS } from './lists';

const FEW = 3;

export function Tools({ id }: { id: string }): ReactElement | null {
  const tools = useApiQuery('GET /api/consumer-uc/ExamineeDetail/GetRecommendedColumnListByType', {
    query: { id },
  }).data;
  const hotlines = useApiQuery('GET /api/consumer-uc/ExamineeDetail/GetHotlineInfoData', {
    query: { id },
  }).data;

  function open({ label, jump }: Tool): void {
    api('POST /api/consumer-uc/ExamineeDetail/AddToolColumnBrowse', { body: { id, label } }).catch(
      () => undefined,
    );
    void openJump(jump);
  }

  if (!tools?.length && !hotlines?.length) return null;
  return (
    <CellGroup>
      {tools?.map((tool) => (
        <Cell key={tool.label} icon="grid" title={tool.label} onPress={() => open(tool)} />
      ))}
      {hotlines?.map(({ name, phone, hours }) => (
        <Cell
          key={name}
          icon="phone"
          title={name}
          description={hours}
          value={phone}
          onPress={() => callPhone(phone)}
        />
      ))}
    </CellGroup>
  );
}

export function Shelves({ id }: { id: string }): ReactElement {
  const few = { query: { id, PageSize: FEW } };
  const materials = useApiQuery(MATERIALS, few).data;
  const courses = useApiQuery(COURSES, few).data;
  const columns = useApiQuery('GET /api/consumer-uc/ExamineeDetail/GetRecommendedColumnList', {
    query: { id },
  }).data;
  const more = (type: string) => (): void => void navigate('serviceLists', { id, type });
  return (
    <>
      {Boolean(materials?.total) && (
        <Section title="资料" onMore={more('materials')}>
          {materials?.items.map((material) => (
            <MaterialRow key={material.id} material={material} />
          ))}
        </Section>
      )}
      {Boolean(columns?.length) && (
        <Section title="专题">
          <Stack>
            {columns?.map((product) => (
              <ProductCard key={product.id} product={product} />
            ))}
          </Stack>
        </Section>
      )}
      {Boolean(courses?.total) && (
        <Section title="课程" onMore={more('courses')}>
          <Stack>
            {courses?.items.map((product) => (
              <ProductCard key={product.id} product={product} />
            ))}
          </Stack>
        </Section>
      )}
    </>
  );
}
