import { Picker, View } from '@tarojs/components';
import type { ReactElement } from 'react';
import type { DayInputProps } from './types';

export function DayInput({
  label,
  value,
  earliest,
  latest,
  className,
  onChange,
}: DayInputProps): ReactElement {
  return (
    <Picker
      mode="date"
      value={value || latest}
      start={earliest}
      end={latest}
      onChange={({ detail }) => onChange(detail.value)}
    >
      <View className={className}>{value || `请选择${label}`}</View>
    </Picker>
  );
}
