import { Alert } from 'antd';
import type { ReactElement } from 'react';
import type { CoinPackRecord } from '@contract/coin-packs';
import { useApiQuery } from '../lib/queries';
import { Money } from '../orders/money';
import { ProductStateTag, STATE_LABELS, STATE_OPTIONS } from '../products/product-state';
import { WareActions } from '../products/wares';
import { DrawerButton, IN_ROW } from '../ui/drawer-button';
import type { Column } from '../ui/list-types';
import { PageFrame } from '../ui/page-frame';
import { RecordList } from '../ui/record-list';
import { EditPackDrawer, NewPackDrawer } from './pack-drawers';

const COLUMNS: Column<CoinPackRecord>[] = [
  { title: '名称', value: (pack) => pack.title },
  {
    title: '状态',
    value: (pack) => STATE_LABELS[pack.state],
    render: (pack) => <ProductStateTag state={pack.state} />,
  },
  {
    title: '充值金额',
    align: 'right',
    value: (pack) => pack.priceFen / 100,
    render: (pack) => <Money fen={pack.priceFen} />,
  },
  { title: '赠送学币', align: 'right', value: (pack) => pack.bonusFen / 100 },
  { title: '到账学币', align: 'right', value: (pack) => (pack.priceFen + pack.bonusFen) / 100 },
  { title: 'Apple 产品 ID', value: (pack) => pack.appleProductId },
];

const CONSEQUENCES = {
  publish: '它会出现在充值页。以后可以下架，但不能再删除。',
  takeDown: '它将不再出现在充值页。已经下的订单照常到账。',
  remove: '删除后无法恢复。',
};

function PackActions({ pack }: { pack: CoinPackRecord }): ReactElement {
  return (
    <>
      <DrawerButton
        {...IN_ROW}
        drawer={(onClose) => <EditPackDrawer pack={pack} onClose={onClose} />}
      >
        编辑
      </DrawerButton>
      <WareActions
        isInline
        ware={pack}
        list="GET /api/admin/coin-packs"
        consequences={CONSEQUENCES}
      />
    </>
  );
}

export function CoinPacksPage(): ReactElement {
  const display = useApiQuery('GET /api/TenantManagement/Platform');
  return (
    <PageFrame
      title="学币充值"
      description="学员在网页版和 App 里按这些档位充值。充值款在学币被花掉时才算销售收入。"
      actions={
        <DrawerButton type="primary" drawer={(onClose) => <NewPackDrawer onClose={onClose} />}>
          新建档位
        </DrawerButton>
      }
    >
      {display.data?.platformType === 0 && (
        <Alert
          showIcon
          type="warning"
          title="学员现在还不能充值"
          description="学校的价格显示为人民币，学币无处可用。在“学校信息”里把“价格显示”改为学币后，已发布的档位就会开售。"
        />
      )}
      <RecordList
        call="GET /api/admin/coin-packs"
        name="充值档位"
        keyOf={(pack) => pack.id}
        columns={COLUMNS}
        filters={[{ name: 'state', label: '状态', kind: 'select', options: STATE_OPTIONS }]}
        rowActions={(pack) => <PackActions pack={pack} />}
      />
    </PageFrame>
  );
}
