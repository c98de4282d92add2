import type { ReactElement } from 'react';
import { useSession } from '@app/lib/auth';
import { Tabs } from '@app/ui/tabs';
import type { FieldOption } from '@contract/dictionaries';

export const ALL = '';
export const MINE = '(mine)';

interface ClassTabsProps {
  classes: FieldOption[] | undefined;
  mineLabel: string;
  value: string;
  onChange: (value: string) => void;
}

export function ClassTabs({ classes = [], mineLabel, ...tabs }: ClassTabsProps): ReactElement {
  const mine = useSession().isLoggedIn ? [{ value: MINE, label: mineLabel }] : [];
  const options = [{ value: ALL, label: '全部' }, ...mine, ...classes];
  return <Tabs sticky scrollable label="分类" options={options} {...tabs} />;
}
