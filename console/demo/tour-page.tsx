import { ExportOutlined } from '@ant-design/icons';
import { Button, Card, Descriptions, Flex, Menu, Result, Typography } from 'antd';
import type { ReactElement } from 'react';
import { DEMO_PASSWORD, type TourStop } from '@contract/demo';
import { useApiQuery } from '../lib/queries';
import { useAppUrl, useSession } from '../lib/session';
import { useListState } from '../ui/list-state';
import { PageFrame } from '../ui/page-frame';
import { PhoneFrame } from '../ui/phone-frame';
import { QueryView } from '../ui/query-view';
import { PAGE_NAMES } from './page-names';

const nameOf = ({ route, expect }: TourStop): string => PAGE_NAMES[route]?.name ?? expect;

function placeOf({ route }: TourStop): number {
  const routes = Object.keys(PAGE_NAMES);
  return routes.includes(route) ? routes.indexOf(route) : routes.length;
}

function AccountHint({ account }: Pick<TourStop, 'account'>): ReactElement {
  if (!account) return <Typography.Text type="secondary">这一页不用登录就能看。</Typography.Text>;
  const copyable = (text: string): ReactElement => (
    <Typography.Text copyable>{text}</Typography.Text>
  );
  return (
    <Descriptions
      title="在手机画面里选“密码登录”"
      column={1}
      size="small"
      items={[
        { label: '手机号', children: copyable(account) },
        { label: '密码', children: copyable(DEMO_PASSWORD) },
      ]}
    />
  );
}

function Tour({ stops }: { stops: TourStop[] }): ReactElement {
  const [state, changeState] = useListState(true);
  const appUrl = useAppUrl();
  const place = stops[Number(state.stop)] ? Number(state.stop) : 0;
  const stop = stops[place];
  if (!stop) return <Result title="还没有可以导览的页面" />;

  const address = appUrl(stop.route, Object.fromEntries(new URLSearchParams(stop.query)));
  const goTo = (next: number): void => changeState({ stop: String(next) });

  return (
    <Flex gap={16} align="flex-start" wrap>
      <Card size="small" style={{ width: 200, maxHeight: 'calc(100vh - 184px)', overflow: 'auto' }}>
        <Menu
          aria-label="导览的页面"
          style={{ border: 0 }}
          items={stops.map((one, index) => ({ key: String(index), label: nameOf(one) }))}
          selectedKeys={[String(place)]}
          onClick={({ key }) => goTo(Number(key))}
        />
      </Card>
      <PhoneFrame title="学员端" src={address} />
      <Card
        title={nameOf(stop)}
        extra={`${place + 1} / ${stops.length}`}
        style={{ flex: '1 1 260px' }}
      >
        <Flex vertical gap={16}>
          {PAGE_NAMES[stop.route]?.purpose}
          <AccountHint account={stop.account} />
          <Flex gap={8} wrap>
            <Button disabled={place === 0} onClick={() => goTo(place - 1)}>
              上一页
            </Button>
            <Button
              type="primary"
              disabled={place === stops.length - 1}
              onClick={() => goTo(place + 1)}
            >
              下一页
            </Button>
            <Button icon={<ExportOutlined aria-hidden />} href={address} target="_blank">
              在新窗口打开
            </Button>
          </Flex>
        </Flex>
      </Card>
    </Flex>
  );
}

export function TourPage(): ReactElement {
  const { isDemo } = useSession().school;
  const tour = useApiQuery('GET /api/demo/tour', {}, { enabled: isDemo });
  if (!isDemo) return <Result status="404" title="只有演示学校提供导览" />;

  return (
    <PageFrame
      title="产品导览"
      description="逐页看看学员端。手机画面里是真正的网校，可以直接操作。"
    >
      <QueryView query={tour}>
        {(stops) => (
          <Tour stops={stops.toSorted((left, right) => placeOf(left) - placeOf(right))} />
        )}
      </QueryView>
    </PageFrame>
  );
}
