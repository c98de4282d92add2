import { type ReactElement, useState } from 'react';
import { goBack } from '@app/lib/navigation';
import { useApiQuery } from '@app/lib/queries';
import { Cell, CellGroup } from '@app/ui/cell';
import { EmptyState } from '@app/ui/empty-state';
import { QueryView } from '@app/ui/query-view';
import { SearchBar } from '@app/ui/search-bar';
import { Stack } from '@app/ui/stack';
import type { NamedPlace } from '@contract/places';
import { chosen, locateOnRequest, useCity } from './my-place';

/** Null stands for wherever the device is. */
function handBack(origin: NamedPlace | null): void {
  chosen.origin.set(origin);
  void goBack();
}

function Results({ keyword }: { keyword: string }): ReactElement {
  const query = useApiQuery('GET /api/identity/Address/Search', {
    query: { keyword, city: useCity() },
  });
  return (
    <QueryView compact query={query}>
      {(places) =>
        places?.length ? (
          <CellGroup>
            {places.map((found, index) => (
              <Cell
                key={index}
                title={found.name}
                description={found.address}
                onPress={() => handBack(found)}
              />
            ))}
          </CellGroup>
        ) : (
          <EmptyState
            compact
            icon="location"
            title={places ? '没有找到这个地点' : '学校还没有开通地点搜索'}
            description="可以使用当前位置，或者只按城市查看"
          />
        )
      }
    </QueryView>
  );
}

export function ChooseLocationScreen(): ReactElement {
  const [typed, setTyped] = useState('');
  const [keyword, setKeyword] = useState('');
  return (
    <Stack inset>
      <SearchBar
        placeholder="搜索小区、酒店或地标"
        maxLength={50}
        value={typed}
        onChange={setTyped}
        onSearch={(text) => setKeyword(text.trim())}
      />
      <CellGroup>
        <Cell
          icon="location"
          title="使用当前位置"
          onPress={() => void locateOnRequest().then((here) => here && handBack(null))}
        />
      </CellGroup>
      {keyword !== '' && <Results keyword={keyword} />}
    </Stack>
  );
}
