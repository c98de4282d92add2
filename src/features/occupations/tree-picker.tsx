import { type ReactElement, useState } from 'react';
import { type PickRequest, toggled } from '@app/features/forms/picking';
import { useApiQuery, usePagedQuery } from '@app/lib/queries';
import { Pressable, Text, View } from '@app/platform/elements';
import { toast } from '@app/platform/feedback';
import { classNames } from '@app/ui/class-names';
import { EmptyState } from '@app/ui/empty-state';
import { Icon } from '@app/ui/icon';
import { PagedList } from '@app/ui/paged-list';
import { Pane } from '@app/ui/pane';
import { QueryView } from '@app/ui/query-view';
import { SearchBar } from '@app/ui/search-bar';
import { SubmitBar } from '@app/ui/submit-bar';
import styles from './occupations.module.scss';

interface TreePickerProps {
  noun: string;
  groupsCall:
    | 'GET /api/consumer-oc/Industry/GetIndustryGroupList'
    | 'GET /api/consumer-oc/Position/GetPositionGroupList';
  itemsCall:
    | 'GET /api/consumer-oc/Industry/GetPageIndustryList'
    | 'GET /api/consumer-oc/Position/GetPositionCategoryList';
  request: PickRequest;
}

export function TreePicker({
  noun,
  groupsCall,
  itemsCall,
  request: { max, onPick, ...request },
}: TreePickerProps): ReactElement {
  const [typed, setTyped] = useState('');
  const [chosen, setChosen] = useState(request.chosen);
  const [chosenGroup, setGroup] = useState<string>();
  const groups = useApiQuery(groupsCall);
  const group = chosenGroup ?? groups.data?.[0];
  const keyword = typed.trim();
  const items = usePagedQuery(
    itemsCall,
    { query: keyword ? { keyword } : { group } },
    { enabled: group !== undefined, pageSize: 100, keepPrevious: true },
  );

  function choose(name: string): void {
    if (max === 1) return onPick([name]);
    const next = toggled(chosen, name, max);
    if (next) setChosen(next);
    else toast(`最多选 ${max} 个`);
  }

  const groupOf = (name: string): ReactElement => (
    <Pressable
      key={name}
      block
      current={name === group}
      className={classNames(styles.group, name === group && styles.current)}
      onPress={() => setGroup(name)}
    >
      {name}
    </Pressable>
  );
  const itemOf = ({ name }: { name: string }): ReactElement => (
    <Pressable
      block
      selected={chosen.includes(name)}
      className={classNames(styles.item, chosen.includes(name) && styles.chosen)}
      onPress={() => choose(name)}
    >
      <Text>{name}</Text>
      {chosen.includes(name) && <Icon name="check" size={18} />}
    </Pressable>
  );

  return (
    <>
      <View className={styles.search}>
        <SearchBar
          placeholder={`搜索${noun}`}
          maxLength={30}
          value={typed}
          onChange={setTyped}
          onSearch={setTyped}
        />
      </View>
      <QueryView query={groups}>
        {(names) => (
          <View className={styles.columns}>
            {!keyword && (
              <View className={styles.groups}>
                <Pane>{names.map(groupOf)}</Pane>
              </View>
            )}
            <View className={styles.items}>
              <Pane>
                <PagedList
                  query={items}
                  keyOf={({ name }) => name}
                  renderItem={itemOf}
                  empty={<EmptyState icon="search" title={`没有找到这个${noun}`} />}
                />
              </Pane>
            </View>
          </View>
        )}
      </QueryView>
      {max > 1 && (
        <SubmitBar onPress={() => onPick(chosen)}>{`确定（${chosen.length}/${max}）`}</SubmitBar>
      )}
    </>
  );
}
