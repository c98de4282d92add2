import type { UseQueryResult } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { ONE_OPENING, posterOrigin } from '@app/features/posters/poster-sheet';
import { useFeature } from '@app/features/schools/school-queries';
import { recordShare } from '@app/features/sharing/share-links';
import type { ApiError } from '@app/lib/api-error';
import { useSession } from '@app/lib/auth';
import { formatPrice } from '@app/lib/format';
import { usePageUrl } from '@app/lib/navigation';
import { useApiQuery } from '@app/lib/queries';
import { saveMedia } from '@app/lib/save-media';
import { absoluteUrl } from '@app/lib/urls';
import { Image } from '@app/platform/elements';
import { host } from '@app/platform/host';
import { Button } from '@app/ui/button';
import { Card } from '@app/ui/card';
import { Cell, CellGroup } from '@app/ui/cell';
import { Chips } from '@app/ui/chips';
import { EmptyState } from '@app/ui/empty-state';
import { Field } from '@app/ui/field';
import { NoticeBar } from '@app/ui/notice-bar';
import { QueryView } from '@app/ui/query-view';
import { Stack } from '@app/ui/stack';
import { SubmitBar } from '@app/ui/submit-bar';
import { Hint } from '@app/ui/words';
import type { POSTER_TEXT_LENGTH, PosterType, PosterWish } from '@contract/poster-templates';
import type { Poster } from '@contract/posters';
import styles from './poster-maker.module.scss';

const TEXT_LENGTH: typeof POSTER_TEXT_LENGTH = 40;
const TYPES: PosterType[] = ['product', 'live', 'event', 'invitation', 'service'];

function EarningsBar({ id }: { id: string }): ReactElement | null {
  const { data } = useApiQuery(
    'GET /api/consumer-uc/PromotersApp/GetSharePageData',
    { query: { id } },
    { enabled: useFeature('promoters') },
  );
  if (!data) return null;
  return (
    <NoticeBar tone="brand" icon="wallet">
      {`好友购买后，你得实付的 ${data.percent}%，约 ${formatPrice(data.commissionFen)}`}
    </NoticeBar>
  );
}

function Preview({ query }: { query: UseQueryResult<Poster, ApiError> }): ReactElement {
  const [failedUrl, setFailedUrl] = useState<string>();
  const retry = { text: '重试', onPress: () => void query.refetch() };
  return (
    <QueryView compact query={query}>
      {({ url }) =>
        url === failedUrl ? (
          <EmptyState compact icon="image" title="图片没有加载出来" action={retry} />
        ) : (
          <Image
            src={absoluteUrl(url)}
            alt="海报"
            fit="contain"
            className={styles.poster}
            onError={() => setFailedUrl(url)}
          />
        )
      }
    </QueryView>
  );
}

function Editor({
  subject,
  templates,
  texts = [],
}: {
  texts?: string[];
  subject: Pick<PosterWish, 'id' | 'type'>;
  templates: { id: string; title: string; text: string }[];
}): ReactElement {
  const [chosenId, setChosenId] = useState<string>();
  const [ownText, setOwnText] = useState(texts[0]);
  const [typed, setTyped] = useState<string>();
  const { userId } = useSession();
  const pageUrl = usePageUrl();
  const template = templates.find(({ id }) => id === chosenId) ?? templates[0];
  const wish = {
    ...subject,
    templateId: template?.id ?? '',
    text: ownText ?? template?.text ?? '',
  };
  const poster = useApiQuery(
    'GET /api/consumer-pc/PosterApp/GetPoster',
    { query: { ...wish, ...posterOrigin() } },
    ONE_OPENING,
  );

  async function save(): Promise<void> {
    // Its address lasts only minutes.
    const url = (await poster.refetch()).data?.url;
    if (!url) return;
    recordShare(userId, pageUrl);
    await saveMedia({ kind: 'image', url: absoluteUrl(url), fileName: '海报.jpg' });
  }

  function pickText(text: string): void {
    setTyped(undefined);
    setOwnText(text);
  }

  const apply = (): void => setOwnText(typed);
  return (
    <>
      <Stack inset>
        <Preview query={poster} />
        {host.isBrowser && <Hint centred>也可以长按图片，保存或发给朋友</Hint>}
        <Card>
          <Chips
            label="模板"
            options={templates.map(({ id, title }) => ({ value: id, label: title }))}
            value={wish.templateId}
            onChange={setChosenId}
          />
          <Field
            label="推荐语"
            maxLength={TEXT_LENGTH}
            value={typed ?? wish.text}
            onChange={setTyped}
            onConfirm={apply}
            trailing={
              <Button
                size="small"
                variant="secondary"
                disabled={typed === undefined || typed === ownText}
                onPress={apply}
              >
                更新
              </Button>
            }
          />
        </Card>
        {texts.length > 0 && (
          <CellGroup title="现成的文案">
            {texts.map((text) => (
              <Cell
                key={text}
                title={text}
                value={text === wish.text ? '使用中' : undefined}
                onPress={() => pickText(text)}
              />
            ))}
          </CellGroup>
        )}
      </Stack>
      <SubmitBar disabled={!poster.data} onPress={() => void save()}>
        保存图片
      </SubmitBar>
    </>
  );
}

interface PosterMakerProps {
  id: string;
  type: string;
  /** Prepared words to choose from. */
  texts?: string[];
}

export function PosterMaker({ id, type: given, texts }: PosterMakerProps): ReactElement {
  const type = TYPES.find((known) => known === given) ?? 'product';
  return (
    <>
      {type === 'product' && <EarningsBar id={id} />}
      <QueryView query={useApiQuery('GET /api/consumer-oc/PosterApp/GetPosterList')}>
        {(templates) =>
          templates.length > 0 ? (
            <Editor subject={{ id, type }} templates={templates} texts={texts} />
          ) : (
            <EmptyState icon="image" title="学校还没有海报模板" />
          )
        }
      </QueryView>
    </>
  );
}
