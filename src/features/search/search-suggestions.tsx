import type { ReactElement } from 'react';
import { useHotProducts } from '@app/features/decoration/product-queries';
import { View } from '@app/platform/elements';
import { confirm } from '@app/platform/feedback';
import { Chip } from '@app/ui/chips';
import { IconButton } from '@app/ui/icon-button';
import { QueryView } from '@app/ui/query-view';
import { Section } from '@app/ui/section';
import { useHotWords } from './search-queries';
import styles from './search-screen.module.scss';
import { SuggestedProducts } from './suggested-products';
import type { SearchHistory } from './use-search-history';

interface WordsProps {
  title: string;
  words: string[];
  action?: ReactElement;
  onSearch: (keyword: string) => void;
}

function Words({ title, words, action, onSearch }: WordsProps): ReactElement | null {
  if (words.length === 0) return null;
  return (
    <Section title={title} action={action} className={styles.section}>
      <View role="group" label={title} className={styles.words}>
        {words.map((word) => (
          <Chip key={word} className={styles.word} onPress={() => onSearch(word)}>
            {word}
          </Chip>
        ))}
      </View>
    </Section>
  );
}

interface SearchSuggestionsProps {
  history: SearchHistory;
  onSearch: (keyword: string) => void;
}

/** What the page offers before anything is searched for. */
export function SearchSuggestions({ history, onSearch }: SearchSuggestionsProps): ReactElement {
  const hotWords = useHotWords();
  const hotProducts = useHotProducts();

  async function clearHistory(): Promise<void> {
    const question = { content: '清空全部搜索历史？', confirmText: '清空', danger: true };
    if (await confirm(question)) history.clear();
  }

  const clearButton = (
    <IconButton
      icon="trash"
      size={18}
      label="清空搜索历史"
      className={styles.clear}
      onPress={() => void clearHistory()}
    />
  );
  return (
    <View className={styles.body}>
      <Words title="搜索历史" words={history.keywords} action={clearButton} onSearch={onSearch} />
      <QueryView query={hotWords} compact>
        {(words) => (
          <>
            <Words title="热门搜索" words={words} onSearch={onSearch} />
            <SuggestedProducts title="热门课程" products={hotProducts.data} />
          </>
        )}
      </QueryView>
    </View>
  );
}
