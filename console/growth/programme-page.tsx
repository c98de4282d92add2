import { Card, Form, InputNumber, Radio, Switch } from 'antd';
import type { ReactElement } from 'react';
import { programmeSchema, PROMOTER_CONDITIONS, type PromoterCondition } from '@contract/promoters';
import { useApiMutation, useApiQuery } from '../lib/queries';
import { ProductSelect } from '../products/product-select';
import { RichTextInput } from '../rich-text/rich-text-input';
import { EditForm } from '../ui/edit-form';
import { FieldGrid } from '../ui/field-grid';
import { MoneyInput } from '../ui/inputs';
import { optionsOf } from '../ui/options';
import { PageFrame } from '../ui/page-frame';
import { QueryView } from '../ui/query-view';
import { SAVED } from './campaign-page';
import { CardList } from './card-list';

const PERCENT = { min: 0, precision: 0, suffix: '%', style: { width: 140 } };

function JoiningCard(): ReactElement {
  const condition = Form.useWatch<PromoterCondition | undefined>('condition');
  return (
    <Card title="加入">
      <FieldGrid>
        <Form.Item name="isOn" label="启用推广计划" extra="关闭后不再产生新佣金，已有的照常结算。">
          <Switch />
        </Form.Item>
        <Form.Item name="needsReview" label="申请需要审核">
          <Switch />
        </Form.Item>
      </FieldGrid>
      <Form.Item
        name="condition"
        label="加入条件"
        extra="要求先付费才能赚佣金，可能违反平台规则或被认定为传销，请先核实。"
      >
        <Radio.Group options={optionsOf(PROMOTER_CONDITIONS)} />
      </Form.Item>
      {condition === 'spent' && (
        <Form.Item name="spentFen" label="金额">
          <MoneyInput />
        </Form.Item>
      )}
      {condition === 'product' && (
        <Form.Item name="productIds" label="指定商品">
          <ProductSelect multiple />
        </Form.Item>
      )}
      <Form.Item name="terms" label="招募说明">
        <RichTextInput />
      </Form.Item>
    </Card>
  );
}

export function ProgrammePage(): ReactElement {
  const save = useApiMutation('PUT /api/admin/promoter-programme', SAVED);
  return (
    <PageFrame
      title="推广计划"
      description="佣金按实付计算，学币支付的部分不算。退款期结束后进入推广员的余额。"
    >
      <QueryView query={useApiQuery('GET /api/admin/promoter-programme')}>
        {(programme) => (
          <EditForm
            schema={programmeSchema}
            values={programme}
            onSave={(body) => save.mutateAsync({ body })}
          >
            <JoiningCard />
            <Card title="佣金">
              <FieldGrid>
                <Form.Item name="percent" label="佣金比例">
                  <InputNumber {...PERCENT} />
                </Form.Item>
                <Form.Item
                  name="invitationPercent"
                  label="邀请奖励比例"
                  extra="另付给邀请这位推广员的人，只有一级。"
                >
                  <InputNumber {...PERCENT} />
                </Form.Item>
                <Form.Item name="bindDays" label="客户绑定天数">
                  <InputNumber min={1} precision={0} />
                </Form.Item>
              </FieldGrid>
              <CardList
                name="rates"
                noun="单独的比例"
                extra="填 0 表示这件商品不参加。"
                most={200}
                blank={() => ({ percent: 0 })}
              >
                {(index) => (
                  <FieldGrid>
                    <Form.Item name={[index, 'productId']} label="商品">
                      <ProductSelect />
                    </Form.Item>
                    <Form.Item name={[index, 'percent']} label="比例">
                      <InputNumber {...PERCENT} />
                    </Form.Item>
                  </FieldGrid>
                )}
              </CardList>
            </Card>
          </EditForm>
        )}
      </QueryView>
    </PageFrame>
  );
}
