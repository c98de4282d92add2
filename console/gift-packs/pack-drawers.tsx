import { DeleteOutlined, PlusOutlined } from '@ant-design/icons';
import { Button, Flex, Form, InputNumber } from 'antd';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import {
  giftPackEditSchema,
  giftPackFormSchema,
  MAX_COPIES_IN_PACK,
  MAX_PACK_COUPONS,
  PACKABLE_TYPES,
  type GiftPackRecord,
} from '@contract/gift-packs-staff';
import { CouponSelect } from '../coupons/coupon-select';
import { useApiMutation } from '../lib/queries';
import { CoverField, PriceFields, SummaryField, TitleField } from '../products/product-fields';
import { ProductSelect } from '../products/product-select';
import { EditDrawer } from '../ui/edit-drawer';
import { InstantInput, WholeNumberInput } from '../ui/inputs';

const WIDTH = 560;
const STARTING_VALUES = { priceFen: 0, productIds: [], coupons: [] };

function CouponsField({ disabled }: { disabled: boolean }): ReactElement {
  return (
    <Form.List name="coupons">
      {(rows, { add, remove }) => (
        <Form.Item label="包含的优惠券" extra="礼包里的券不占优惠券自己的总量">
          {rows.map(({ key, name }) => (
            <Flex key={key} gap={8}>
              <Form.Item
                name={[name, 'couponId']}
                style={{ flex: 1, minWidth: 0, marginBottom: 12 }}
              >
                <CouponSelect aria-label={`优惠券 ${name + 1}`} disabled={disabled} />
              </Form.Item>
              <Form.Item name={[name, 'quantity']} style={{ marginBottom: 12 }}>
                <InputNumber
                  aria-label={`张数 ${name + 1}`}
                  min={1}
                  max={MAX_COPIES_IN_PACK}
                  precision={0}
                  suffix="张"
                  disabled={disabled}
                />
              </Form.Item>
              <Button
                aria-label={`移除优惠券 ${name + 1}`}
                icon={<DeleteOutlined />}
                disabled={disabled}
                onClick={() => remove(name)}
              />
            </Flex>
          ))}
          <Button
            type="dashed"
            icon={<PlusOutlined aria-hidden />}
            disabled={disabled || rows.length >= MAX_PACK_COUPONS}
            onClick={() => add({ couponId: '', quantity: 1 })}
          >
            添加优惠券
          </Button>
        </Form.Item>
      )}
    </Form.List>
  );
}

function PackFields({ isTaken }: { isTaken: boolean }): ReactElement {
  return (
    <>
      <TitleField />
      <Form.Item
        name="productIds"
        label="包含的课程、试卷和会员"
        extra="有人领取或下单后，礼包的内容就不能再改"
      >
        <ProductSelect multiple type={PACKABLE_TYPES} disabled={isTaken} />
      </Form.Item>
      <CouponsField disabled={isTaken} />
      <PriceFields />
      <Flex gap={16}>
        <Form.Item name="opensAt" label="开始时间">
          <InstantInput placeholder="发布后立即" />
        </Form.Item>
        <Form.Item name="closesAt" label="结束时间">
          <InstantInput placeholder="不限" />
        </Form.Item>
        <Form.Item name="stock" label="总量">
          <WholeNumberInput min={1} suffix="份" placeholder="不限" style={{ width: 120 }} />
        </Form.Item>
      </Flex>
      <SummaryField />
      <CoverField />
    </>
  );
}

export function NewPackDrawer({ onClose }: { onClose(): void }): ReactElement {
  const navigate = useNavigate();
  const create = useApiMutation('POST /api/admin/gift-packs', { done: '已存为草稿', quiet: true });
  return (
    <EditDrawer
      title="新建礼包"
      width={WIDTH}
      schema={giftPackFormSchema}
      values={STARTING_VALUES}
      onSave={(body) => create.mutateAsync({ body })}
      onSaved={({ id }) => void navigate(`/gift-packs/${id}`)}
      onClose={onClose}
    >
      <PackFields isTaken={false} />
    </EditDrawer>
  );
}

export function EditPackDrawer(props: { pack: GiftPackRecord; onClose(): void }): ReactElement {
  const { pack, onClose } = props;
  const save = useApiMutation('PUT /api/admin/gift-packs/{id}', { done: '已保存', quiet: true });
  return (
    <EditDrawer
      title="编辑礼包"
      width={WIDTH}
      schema={giftPackEditSchema}
      values={pack}
      onSave={(body) => save.mutateAsync({ params: { id: pack.id }, body })}
      onClose={onClose}
    >
      <PackFields isTaken={pack.takenCount > 0} />
    </EditDrawer>
  );
}
