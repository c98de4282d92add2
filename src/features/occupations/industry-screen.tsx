import type { ReactElement } from 'react';
import { usePickRequest } from '@app/features/forms/picking';
import { navigate } from '@app/lib/navigation';
import { TreePicker } from './tree-picker';

export function IndustryScreen(): ReactElement {
  const request = usePickRequest({
    chosen: [],
    max: 1,
    onPick: ([industry]) => void navigate('vacancies', { industry }),
  });
  return (
    <TreePicker
      noun="行业"
      groupsCall="GET /api/consumer-oc/Industry/GetIndustryGroupList"
      itemsCall="GET /api/consumer-oc/Industry/GetPageIndustryList"
      request={request}
    />
  );
}
