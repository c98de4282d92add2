import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { goBack } from '@app/lib/navigation';
import { useApiQuery } from '@app/lib/queries';
import { toast } from '@app/platform/feedback';
import { Card } from '@app/ui/card';
import { Cell, CellGroup } from '@app/ui/cell';
import { Chips } from '@app/ui/chips';
import { EmptyState } from '@app/ui/empty-state';
import { QueryView } from '@app/ui/query-view';
import { SearchBar } from '@app/ui/search-bar';
import { Stack } from '@app/ui/stack';
import type { IndexedCity } from '@contract/places';
import { matchesCity } from './city-search';
import { locate } from './locate';
import { chosen, locateOnRequest, useCity } from './my-place';
import { place } from './place-store';

const initialOf = ({ pinyin }: IndexedCity): string => pinyin.charAt(0).toUpperCase();

function choose(city: string): void {
  chosen.city.set(city);
  chosen.origin.set(null);
  void goBack();
}

async function chooseHere(): Promise<void> {
  if (!(await locateOnRequest())) return;
  await locate().catch(() => place.city.set(null));
  const here = place.city.get();
  if (here) choose(here.city);
  else toast('没能识别所在的城市，请手动选择');
}

function Index({ cities, typed }: { cities: IndexedCity[]; typed: string }): ReactElement {
  const [initial, setInitial] = useState('A');
  const current = useCity();
  const initials = Array.from(new Set(cities.map(initialOf)));
  const shown = cities.filter((city) =>
    typed ? matchesCity(city, typed) : initialOf(city) === initial,
  );
  return (
    <>
      {!typed && (
        <Card>
          <Chips
            wrap
            label="首字母"
            options={initials.map((value) => ({ value, label: value }))}
            value={initial}
            onChange={setInitial}
          />
        </Card>
      )}
      <CellGroup>
        {shown.map(({ name }) => (
          <Cell
            key={name}
            title={name}
            value={name === current ? '当前' : undefined}
            onPress={() => choose(name)}
          />
        ))}
      </CellGroup>
      {shown.length === 0 && (
        <EmptyState
          compact
          icon="search"
          title="没有找到这个城市"
          description="县和区请选它所在的市"
        />
      )}
    </>
  );
}

export function CitiesScreen(): ReactElement {
  const [typed, setTyped] = useState('');
  const query = useApiQuery('GET /api/consumer-oc/Site/allCity', {}, { staleTime: Infinity });
  const here = useMutation({ mutationFn: chooseHere });
  const located = place.city.use()?.city;
  return (
    <Stack inset>
      <SearchBar
        placeholder="城市名或拼音，如 sz"
        value={typed}
        onChange={setTyped}
        onSearch={setTyped}
      />
      <CellGroup>
        <Cell
          icon="location"
          title="我所在的城市"
          value={here.isPending ? '定位中...' : (located ?? '点击定位')}
          onPress={() => here.mutate()}
        />
      </CellGroup>
      <QueryView query={query}>
        {(cities) => <Index cities={cities} typed={typed.trim()} />}
      </QueryView>
    </Stack>
  );
}
