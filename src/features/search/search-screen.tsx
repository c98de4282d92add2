import { type ReactElement, useState } from 'react';
import { invalidateCalls } from '@app/lib/query-client';
import { View } from '@app/platform/elements';
import { toast } from '@app/platform/feedback';
import { Button } from '@app/ui/button';
import { SearchBar } from '@app/ui/search-bar';
import { SearchResults } from './search-results';
import styles from './search-screen.module.scss';
import { SearchSuggestions } from './search-suggestions';
import { useSearchHistory } from './use-search-history';

const MAX_KEYWORD_LENGTH = 50;

export function SearchScreen({ initialKeyword }: { initialKeyword: string }): ReactElement {
  const [typed, setTyped] = useState(initialKeyword.trim());
  const [keyword, setKeyword] = useState(typed);
  const history = useSearchHistory();

  function search(text: string): void {
    if (text === '') return toast('请输入要搜索的内容');
    if (text === keyword) void invalidateCalls('GET /api/consumer-pc/Curriculum/SearchDataInfo');
    setTyped(text);
    setKeyword(text);
    history.remember(text);
  }

  function type(text: string): void {
    setTyped(text);
    if (text.trim() === '') setKeyword('');
  }

  return (
    <>
      <View className={styles.header}>
        <SearchBar
          value={typed}
          placeholder="搜索课程、讲师、公告"
          maxLength={MAX_KEYWORD_LENGTH}
          autoFocus={initialKeyword === ''}
          className={styles.bar}
          onChange={type}
          onSearch={search}
        />
        <Button variant="text" size="small" onPress={() => search(typed.trim())}>
          搜索
        </Button>
      </View>
      {keyword === '' ? (
        <SearchSuggestions history={history} onSearch={search} />
      ) : (
        <SearchResults key={keyword} keyword={keyword} />
      )}
    </>
  );
}
