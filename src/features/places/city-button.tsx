import type { ReactElement } from 'react';
import { navigate } from '@app/lib/navigation';
import { View } from '@app/platform/elements';
import { Button } from '@app/ui/button';
import { useCity } from './my-place';

export function CityButton(): ReactElement {
  const city = useCity();
  return (
    <View>
      <Button
        size="small"
        variant="secondary"
        icon="location"
        onPress={() => void navigate('cities')}
      >
        {city ?? '选择城市'}
      </Button>
    </View>
  );
}
