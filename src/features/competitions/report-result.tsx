import type { ReactElement } from 'react';
import { BarList } from '@app/features/charts/bar-list';
import { Figures } from '@app/features/charts/figures';
import { Histogram } from '@app/features/charts/histogram';
import { percentOf } from '@app/features/charts/scale';
import { ScoreRing } from '@app/features/charts/score-ring';
import { formatTimeUsed } from '@app/lib/format-exam-time';
import { navigate } from '@app/lib/navigation';
import { Text, View } from '@app/platform/elements';
import { BottomBar } from '@app/ui/bottom-bar';
import { Button } from '@app/ui/button';
import { Card } from '@app/ui/card';
import { NoticeBar } from '@app/ui/notice-bar';
import { Section } from '@app/ui/section';
import type { CompetitionReport } from '@contract/competitions';
import type { Placing } from '@contract/results';
import styles from './report-result.module.scss';

const WEAK_POINTS_SHOWN = 5;

interface ReportResultProps {
  attemptId: string;
  report: CompetitionReport;
  result: NonNullable<CompetitionReport['result']>;
}

const formatPlace = ({ place, total }: Placing): string => `${place}/${total}`;

function ScoreCard({ report, result }: Omit<ReportResultProps, 'attemptId'>): ReactElement {
  const { competitionTitle, round, itemCount, durationMs } = report;
  const { score, fullMarks, rightCount, overall, inGroup } = result;
  const beatenPercent = overall?.beatenPercent ?? null;
  const figures = [
    overall && { label: '总排名', value: formatPlace(overall) },
    inGroup && { label: '组内排名', value: formatPlace(inGroup) },
    { label: '答对', value: `${rightCount}/${itemCount}` },
    durationMs === null ? null : { label: '用时', value: formatTimeUsed(durationMs) },
  ];
  return (
    <Card>
      <View className={styles.summary}>
        <Text heading={2} className={styles.title}>
          {round.name}
        </Text>
        <View className={styles.caption}>{competitionTitle}</View>
        <ScoreRing
          percent={percentOf(score, fullMarks)}
          value={String(score)}
          caption={`满分 ${fullMarks}`}
          className={styles.ring}
        />
        {beatenPercent !== null && (
          <View className={styles.percentile}>超过了 {beatenPercent}% 的考生</View>
        )}
      </View>
      <Figures size="small" figures={figures} className={styles.figures} />
    </Card>
  );
}

function WeakPoints({ points }: Pick<ReportResultProps['result'], 'points'>): ReactElement | null {
  const weak = points.filter(({ rightCount, count }) => rightCount < count);
  if (weak.length === 0) return null;
  const bars = weak.slice(0, WEAK_POINTS_SHOWN).map(({ id, name, rightCount, count, hasPage }) => ({
    key: id,
    label: name,
    percent: (100 * rightCount) / count,
    value: `答对 ${rightCount}/${count}`,
    onPress: hasPage ? () => void navigate('pointDetails', { id }) : undefined,
  }));
  return (
    <Section title="薄弱考点" className={styles.section}>
      <Card>
        <BarList bars={bars} />
      </Card>
    </Section>
  );
}

function EssayNotice({ attemptId, report, result }: ReportResultProps): ReactElement | null {
  const isWaiting = report.state === 'marking';
  if (report.essayMarker === 'teacher') {
    return isWaiting ? (
      <NoticeBar tone="warning" icon="clock">
        主观题还在等老师批改，批完才有最终得分和名次
      </NoticeBar>
    ) : null;
  }
  if (isWaiting) {
    const action = {
      text: '去自评',
      onPress: () => void navigate('markEssays', { id: attemptId }),
    };
    return (
      <NoticeBar icon="info" action={action}>
        主观题等你自评，自评分不计入排名
      </NoticeBar>
    );
  }
  const { overall, score } = result;
  if (!overall || overall.score === score) return null;
  return <NoticeBar icon="info">{`排名按 ${overall.score} 分计，不含自评分`}</NoticeBar>;
}

export function ReportResult({ attemptId, report, result }: ReportResultProps): ReactElement {
  const { round, isListed } = report;
  const { distribution, overall, points } = result;
  return (
    <>
      <EssayNotice attemptId={attemptId} report={report} result={result} />
      <View className={styles.screen}>
        <ScoreCard report={report} result={result} />
        {distribution.count > 0 && (
          <Section
            title="成绩分布"
            subtitle={`平均 ${distribution.average} 分，最高 ${distribution.highest} 分`}
            className={styles.section}
          >
            <Card>
              <Histogram bands={distribution.bands} mine={overall?.score} />
            </Card>
          </Section>
        )}
        <WeakPoints points={points} />
      </View>
      <BottomBar>
        {isListed && (
          <Button
            className={styles.action}
            variant="secondary"
            onPress={() => void navigate('competitionRanking', { id: round.id })}
          >
            查看排名
          </Button>
        )}
        <Button
          className={styles.action}
          onPress={() => void navigate('answerAnalysis', { id: attemptId })}
        >
          查看解析
        </Button>
      </BottomBar>
    </>
  );
}
