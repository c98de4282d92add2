import { type ReactElement, useEffect, useState } from 'react';
import { RECEIVED, ReceivedTag } from '@app/features/applications/application-lists';
import { ResumeView } from '@app/features/resumes/resume-view';
import { callPhone } from '@app/lib/call-phone';
import { formatDateTime } from '@app/lib/format-time';
import { navigate } from '@app/lib/navigation';
import { useApiMutation, useApiQuery } from '@app/lib/queries';
import { toast } from '@app/platform/feedback';
import { BottomBar } from '@app/ui/bottom-bar';
import { Button } from '@app/ui/button';
import { Card } from '@app/ui/card';
import { ButtonRow } from '@app/ui/inline';
import { MediaRow } from '@app/ui/media-row';
import { RecordView } from '@app/ui/record-view';
import { Sheet } from '@app/ui/sheet';
import { Shortcuts } from '@app/ui/shortcuts';
import { Stack } from '@app/ui/stack';
import { TextBox } from '@app/ui/text-box';
import type { ANSWER_NOTE_LENGTH, Application } from '@contract/applications';
import type { Call } from '@contract/index';
import type { Resume } from '@contract/resumes';
import { RecruiterOnly } from './recruiter';

const SENT_RESUME = 'GET /api/consumer-uc/Talent/GetTalentByDeliveryId';
const MAX_LENGTH: typeof ANSWER_NOTE_LENGTH = 200;
const SHOWING_APPLICATION: Call[] = [SENT_RESUME, RECEIVED];

const ANSWERS = {
  invited: { title: '邀请面试', placeholder: '面试的时间、地点和要带的材料' },
  declined: { title: '不合适', placeholder: '给对方留一句话（选填）' },
};
type Answer = keyof typeof ANSWERS;

function Contact({ id, phone }: { id: string; phone: string }): ReactElement {
  return (
    <Card>
      <Shortcuts
        items={[
          { label: '打电话', icon: 'phone', onPress: () => callPhone(phone) },
          { label: '发消息', icon: 'message', onPress: () => void navigate('chat', { id }) },
        ]}
      />
    </Card>
  );
}

function AnswerSheet({
  id,
  state,
  earlierNote,
  onClose,
}: {
  id: string;
  state: Answer;
  earlierNote: string;
  onClose: () => void;
}): ReactElement {
  const [note, setNote] = useState(earlierNote);
  const answer = useApiMutation('POST /api/consumer-uc/JobRecruitment/AnswerDelivery', {
    invalidates: SHOWING_APPLICATION,
    onSuccess() {
      toast('已通知对方');
      onClose();
    },
  });
  const footer = (
    <Button
      block
      size="large"
      loading={answer.isPending}
      onPress={() => answer.mutate({ body: { id, state, note } })}
    >
      通知对方
    </Button>
  );
  return (
    <Sheet open title={ANSWERS[state].title} footer={footer} onClose={onClose}>
      <TextBox
        label="留言"
        placeholder={ANSWERS[state].placeholder}
        maxLength={MAX_LENGTH}
        value={note}
        onChange={setNote}
      />
    </Sheet>
  );
}

function Applicant({
  application,
  resume,
}: {
  application: Application;
  resume: Resume;
}): ReactElement {
  const { id, state, note, jobTitle, createdAt, applicant } = application;
  const [answer, setAnswer] = useState<Answer>();
  const { mutate: markSeen } = useApiMutation(
    'POST /api/consumer-uc/JobRecruitment/DeliveryBrowse',
    {
      invalidates: SHOWING_APPLICATION,
      hint: false,
      toastError: false,
    },
  );
  useEffect(() => {
    if (state === 'sent') markSeen({ body: { id } });
  }, [id, state, markSeen]);

  return (
    <>
      <Stack inset>
        <MediaRow
          title={`应聘：${jobTitle}`}
          details={[`${formatDateTime(createdAt)} 投递时的简历`, note]}
          trailing={<ReceivedTag state={state} />}
        />
        <ResumeView resume={resume} />
        <Contact id={applicant.id} phone={resume.phone} />
      </Stack>
      <BottomBar>
        <ButtonRow>
          <Button
            block
            size="large"
            variant="secondary"
            disabled={state === 'declined'}
            onPress={() => setAnswer('declined')}
          >
            不合适
          </Button>
          <Button block size="large" onPress={() => setAnswer('invited')}>
            {state === 'invited' ? '修改邀请' : '邀请面试'}
          </Button>
        </ButtonRow>
      </BottomBar>
      {answer && (
        <AnswerSheet
          id={id}
          state={answer}
          earlierNote={answer === state ? note : ''}
          onClose={() => setAnswer(undefined)}
        />
      )}
    </>
  );
}

function SentResume({ id }: { id: string }): ReactElement {
  return (
    <RecordView query={useApiQuery(SENT_RESUME, { query: { id } })} noun="投递" icon="user">
      {(sent) => <Applicant {...sent} />}
    </RecordView>
  );
}

function OpenResume({ id }: { id: string }): ReactElement {
  return (
    <RecordView
      query={useApiQuery('GET /api/consumer-uc/Talent/GetTalentById', { query: { id } })}
      noun="简历"
      icon="user"
    >
      {(resume) => (
        <Stack inset>
          <ResumeView resume={resume} />
          <Contact id={id} phone={resume.phone} />
        </Stack>
      )}
    </RecordView>
  );
}

/** `id` is an application's, or with the type `open` a person's who shows their resume. */
export function TalentScreen({ id, type }: { id: string; type?: string }): ReactElement {
  return (
    <RecruiterOnly needs="resume.view">
      {type === 'open' ? <OpenResume id={id} /> : <SentResume id={id} />}
    </RecruiterOnly>
  );
}
