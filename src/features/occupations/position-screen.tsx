import type { ReactElement } from 'react';
import { usePickRequest } from '@app/features/forms/picking';
import { navigate } from '@app/lib/navigation';
import { TreePicker } from './tree-picker';

export function PositionScreen(): ReactElement {
  const request = usePickRequest({
    chosen: [],
    max: 1,
    onPick: ([position]) => void navigate('vacancies', { position }),
  });
  return (
    <TreePicker
      noun="职位"
      groupsCall="GET /api/consumer-oc/Position/GetPositionGroupList"
      itemsCall="GET /api/consumer-oc/Position/GetPositionCategoryList"
      request={request}
    />
  );
}
