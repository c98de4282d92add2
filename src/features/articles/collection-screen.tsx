import type { ReactElement } from 'react';
import { OfferingPage } from '@app/features/offerings/offering-page';
import { navigate } from '@app/lib/navigation';
import { useApiQuery } from '@app/lib/queries';
import { Cell, CellGroup } from '@app/ui/cell';
import { RecordView } from '@app/ui/record-view';

const read = (id: string) => (): void => void navigate('article', { id });

export function CollectionScreen({ id }: { id: string }): ReactElement {
  const query = useApiQuery('GET /api/consumer-pc/Article/GetCollection', { query: { id } });
  return (
    <RecordView query={query} noun="合集" icon="book">
      {({ articles, ...offering }) => (
        <OfferingPage
          offering={offering}
          joinText="免费加入"
          use={articles[0] && { text: '开始阅读', onPress: read(articles[0].id) }}
        >
          <CellGroup title={`目录（${articles.length} 篇）`}>
            {articles.map(({ id: articleId, title, summary, isOwned, priceFen, hasPassword }) => (
              <Cell
                key={articleId}
                title={title}
                description={summary}
                value={isOwned || (priceFen === 0 && !hasPassword) ? undefined : '试读'}
                onPress={read(articleId)}
              />
            ))}
          </CellGroup>
        </OfferingPage>
      )}
    </RecordView>
  );
}
