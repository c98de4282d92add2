import { Form } from 'antd';
import type { ReactElement } from 'react';
import {
  COVERABLE_TYPES,
  membershipEditSchema,
  newMembershipSchema,
  type MembershipRecord,
} from '@contract/memberships';
import { MAX_VALID_DAYS } from '@contract/products-staff';
import { useApiMutation } from '../lib/queries';
import { CoverField, PriceFields, SummaryField, TitleField } from '../products/product-fields';
import { ProductSelect } from '../products/product-select';
import { EditDrawer } from '../ui/edit-drawer';
import { WholeNumberInput } from '../ui/inputs';

const WIDTH = 560;
const STARTING_VALUES = { validDays: 365, productIds: [] };

function MembershipFields(): ReactElement {
  return (
    <>
      <TitleField />
      <Form.Item
        name="productIds"
        label="包含的课程和试卷"
        required
        extra="新加入的，现有会员也能学；移除的，现有会员可以学到已购的会员期结束"
      >
        <ProductSelect multiple type={COVERABLE_TYPES} />
      </Form.Item>
      <Form.Item name="validDays" label="会员天数" required extra="续费的天数接在原来的会员期之后">
        <WholeNumberInput min={1} max={MAX_VALID_DAYS} suffix="天" />
      </Form.Item>
      <PriceFields hint="不会自动续费" />
      <SummaryField />
      <CoverField />
    </>
  );
}

export function NewMembershipDrawer({ onClose }: { onClose(): void }): ReactElement {
  const create = useApiMutation('POST /api/admin/memberships', { done: '已存为草稿', quiet: true });
  return (
    <EditDrawer
      title="新建会员"
      width={WIDTH}
      schema={newMembershipSchema}
      values={STARTING_VALUES}
      onSave={(body) => create.mutateAsync({ body })}
      onClose={onClose}
    >
      <MembershipFields />
    </EditDrawer>
  );
}

export function EditMembershipDrawer(props: {
  membership: MembershipRecord;
  onClose(): void;
}): ReactElement {
  const { membership, onClose } = props;
  const save = useApiMutation('PUT /api/admin/memberships/{id}', { done: '已保存', quiet: true });
  return (
    <EditDrawer
      title="编辑会员"
      width={WIDTH}
      schema={membershipEditSchema}
      values={membership}
      onSave={(body) => save.mutateAsync({ params: { id: membership.id }, body })}
      onClose={onClose}
    >
      <MembershipFields />
    </EditDrawer>
  );
}
