import type { ComponentProps, ReactElement, ReactNode } from 'react';
import type { OfferingRow, OfferingType } from '@contract/offerings';
import { PRODUCT_TYPE_NAMES } from '@contract/products';
import { WARE_FILTERS, WareActions, wareColumns } from '../products/wares';
import { IN_ROW } from '../ui/drawer-button';
import type { Column } from '../ui/list-types';
import { PageFrame } from '../ui/page-frame';
import { RecordList } from '../ui/record-list';
import { LinkButton } from '../ui/share-link';

const LIST = 'GET /api/admin/offerings';

const EXTENT: Column<OfferingRow> = { title: '内容', value: ({ extent }) => extent };
const LEARNERS: Column<OfferingRow> = {
  title: '学员',
  align: 'right',
  value: ({ learnerCount }) => learnerCount,
};

export function OfferingActions(
  props: Omit<ComponentProps<typeof WareActions>, 'list' | 'family'>,
): ReactElement {
  return <WareActions {...props} list={LIST} family="offerings" />;
}

interface OfferingsFrameProps {
  type: OfferingType;
  description: string;
  /** The app's page of one of them. */
  route: string;
  /** Where each has a console page of its own. */
  path?: string;
  consequences?: ComponentProps<typeof WareActions>['consequences'];
  addButton: ReactNode;
  editButton(id: string): ReactNode;
}

/** The page that lists the offerings of one type. */
export function OfferingsFrame(props: OfferingsFrameProps): ReactElement {
  const { type, description, route, path, consequences, addButton, editButton } = props;
  const name = PRODUCT_TYPE_NAMES[type];
  const shared = wareColumns(path);
  const columns: Record<OfferingType, Column<OfferingRow>[]> = {
    series: [...shared, EXTENT, LEARNERS],
    column: [...shared, EXTENT, LEARNERS],
    camp: [...shared, EXTENT, LEARNERS],
    service: [...shared, LEARNERS],
    article: [...shared, LEARNERS],
    collection: [...shared, EXTENT, LEARNERS],
    short: shared.filter(({ title }) => title !== '价格'),
  };

  return (
    <PageFrame title={name} description={description} actions={addButton}>
      <RecordList
        call={LIST}
        query={{ type }}
        name={name}
        columns={columns[type]}
        keyOf={({ id }) => id}
        filters={WARE_FILTERS}
        rowActions={(offering) => (
          <>
            {editButton(offering.id)}
            {offering.state === 'published' && (
              <LinkButton {...IN_ROW} title="链接" route={route} id={offering.id} />
            )}
            <OfferingActions isInline ware={offering} consequences={consequences} />
          </>
        )}
      />
    </PageFrame>
  );
}
