import type { ReactElement } from 'react';
import { Chips } from '@app/ui/chips';
import type { Option } from '@app/ui/option';
import { Sheet } from '@app/ui/sheet';
import type { MyProfile } from '@contract/profile';
import { useProfileUpdate } from './profile-queries';

export const SEXES: Option<MyProfile['sex']>[] = [
  { value: 1, label: '男' },
  { value: 0, label: '女' },
  { value: null, label: '保密' },
];

interface SexSheetProps {
  open: boolean;
  sex: MyProfile['sex'];
  onClose: () => void;
}

export function SexSheet({ open, sex, onClose }: SexSheetProps): ReactElement {
  const update = useProfileUpdate({ onSaved: onClose });
  return (
    <Sheet open={open} title="选择性别" onClose={onClose}>
      <Chips
        wrap
        label="选择性别"
        options={SEXES}
        value={sex}
        onChange={(chosen) => update.mutate({ body: { sex: chosen } })}
      />
    </Sheet>
  );
}
