import type { ReactElement } from 'react';
import { withQuery } from '@app/lib/query-string';
import { host } from '@app/platform/host';
import { openPlace } from '@app/platform/maps';
import { Cell, CellGroup } from '@app/ui/cell';
import { CopyButton } from '@app/ui/copy-button';
import { EmptyState } from '@app/ui/empty-state';
import { Stack } from '@app/ui/stack';

interface OpenLocationProps {
  latitude: string;
  longitude: string;
  name?: string;
  address?: string;
}

export function OpenLocationScreen({
  name = '目的地',
  address = '',
  ...typed
}: OpenLocationProps): ReactElement {
  const [latitude, longitude] = [parseFloat(typed.latitude), parseFloat(typed.longitude)];
  if (!(Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180)) {
    return <EmptyState icon="location" title="这个位置的坐标不对" description="链接可能不完整" />;
  }
  const point = `${latitude},${longitude}`;
  const otherMaps = {
    百度地图: withQuery('https://api.map.baidu.com/marker', {
      location: point,
      title: name,
      content: address || name,
      coord_type: 'gcj02',
      output: 'html',
      src: 'webapp.wangxiao.h5',
    }),
    苹果地图: withQuery('https://maps.apple.com/', { ll: point, q: name }),
  };
  return (
    <Stack inset>
      <CellGroup>
        <Cell
          icon="location"
          title={name}
          description={address}
          trailing={<CopyButton text={`${name} ${address}`} label="复制地址" />}
        />
      </CellGroup>
      <CellGroup title="用地图导航">
        <Cell title="高德地图" onPress={() => openPlace({ longitude, latitude, name, address })} />
        {Object.entries(otherMaps).map(([title, url]) => (
          <Cell key={title} title={title} onPress={() => host.leaveFor?.(url)} />
        ))}
      </CellGroup>
    </Stack>
  );
}
