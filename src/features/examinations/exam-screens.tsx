import type { ReactElement, ReactNode } from 'react';
import { ProductCard } from '@app/features/products/product-card';
import { SubscribeCard } from '@app/features/subscriptions/subscribe-card';
import { requireLogin } from '@app/lib/auth';
import { openLink } from '@app/lib/links';
import { navigate } from '@app/lib/navigation';
import { useShareCard } from '@app/lib/page-context';
import { useApiMutation, useApiQuery } from '@app/lib/queries';
import { queryClient } from '@app/lib/query-client';
import { toast } from '@app/platform/feedback';
import { BottomBar } from '@app/ui/bottom-bar';
import { Button } from '@app/ui/button';
import { Card } from '@app/ui/card';
import { Cell, CellGroup } from '@app/ui/cell';
import { RecordView } from '@app/ui/record-view';
import { Section } from '@app/ui/section';
import { Stack } from '@app/ui/stack';
import { Hint, Paragraph } from '@app/ui/words';
import type { Examination, MILESTONES } from '@contract/examinations';
import type { ProductCard as Product } from '@contract/products';
import { ExamRow, REGISTRATION_WORDS } from './exam-parts';

type Exam = Examination & { news: Product[] };

const LABELS: typeof MILESTONES = {
  registerFrom: '报名开始',
  registerTo: '报名截止',
  ticketOn: '打印准考证',
  examOn: '考试日期',
  resultOn: '公布成绩',
};

function SubscribeBar({
  exam: { id, isSubscribed, subscriberCount },
}: {
  exam: Exam;
}): ReactElement {
  const subscribe = useApiMutation('POST /api/consumer-oc/Examination/Subscribe', {
    // The exam day shows in the bank, the revision and the study plan as well.
    async onSuccess(_data, { body }) {
      await queryClient.invalidateQueries();
      toast(body.isSubscribed ? '已订阅，并设为你的考试日' : '已取消订阅');
    },
  });

  async function flip(): Promise<void> {
    if (await requireLogin()) subscribe.mutate({ body: { id, isSubscribed: !isSubscribed } });
  }

  return (
    <BottomBar>
      <Button
        block
        size="large"
        variant={isSubscribed ? 'secondary' : 'primary'}
        loading={subscribe.isPending}
        onPress={() => void flip()}
      >
        {`${isSubscribed ? '取消订阅' : '订阅提醒'}（${subscriberCount} 人已订阅）`}
      </Button>
    </BottomBar>
  );
}

function ExamView({
  id,
  children,
}: {
  id: string;
  children: (exam: Exam) => ReactNode;
}): ReactElement {
  const query = useApiQuery('GET /api/consumer-oc/Examination/{id}', { params: { id } });
  useShareCard(query.data && { title: query.data.title });
  return (
    <RecordView query={query} noun="考试" icon="calendar">
      {(exam) => (
        <>
          {exam.isSubscribed && <SubscribeCard />}
          <Stack inset>
            <ExamRow exam={exam} isLink={false} />
            <CellGroup>
              {(Object.keys(LABELS) as (keyof typeof LABELS)[]).map((milestone) => (
                <Cell key={milestone} title={LABELS[milestone]} value={exam[milestone] ?? '待定'} />
              ))}
            </CellGroup>
            {children(exam)}
          </Stack>
          <SubscribeBar exam={exam} />
        </>
      )}
    </RecordView>
  );
}

export function DatesScreen({ id }: { id: string }): ReactElement {
  return (
    <ExamView id={id}>
      {({ registerUrl, registration, notes, news }) => (
        <>
          <CellGroup>
            {registerUrl !== '' && (
              <Cell
                icon="external-link"
                title="报名入口"
                value={REGISTRATION_WORDS[registration]}
                onPress={() => void openLink(registerUrl)}
              />
            )}
            <Cell
              icon="location"
              title="查考点"
              onPress={() => void navigate('examSites', { id })}
            />
            <Cell
              icon="article"
              title="考试资讯"
              value={`${news.length} 篇`}
              onPress={() => void navigate('examNews', { id })}
            />
          </CellGroup>
          {notes !== '' && (
            <Card>
              <Paragraph>{notes}</Paragraph>
            </Card>
          )}
          <Hint centred>日期由学校整理，请以考试机构的公告为准</Hint>
        </>
      )}
    </ExamView>
  );
}

function SubjectFollowers({ subjectId }: { subjectId: string }): ReactElement | null {
  const count = useApiQuery('GET /api/consumer-oc/Examination/GetSubscribersCountBySubjectId', {
    query: { subjectId },
  }).data?.count;
  return count ? <Hint centred>{`${count} 人在关注这个科目的考试`}</Hint> : null;
}

export function NewsScreen({ id }: { id: string }): ReactElement {
  return (
    <ExamView id={id}>
      {({ news, subjectId }) => (
        <Section title="资讯">
          <Stack>
            {news.map((article) => (
              <ProductCard key={article.id} product={article} />
            ))}
            {news.length === 0 && <Hint>还没有资讯。订阅后，日期一有变动就会通知你。</Hint>}
            <SubjectFollowers subjectId={subjectId} />
          </Stack>
        </Section>
      )}
    </ExamView>
  );
}
