import type { ReactElement, ReactNode } from 'react';
import { EvidencePhotos } from '@app/features/evidence/evidence-photos';
import { showMonth } from '@app/features/forms/month-field';
import { showSalary } from '@app/features/occupations/occupation-fields';
import { navigate } from '@app/lib/navigation';
import { absoluteUrl } from '@app/lib/urls';
import { Image, Pressable, View } from '@app/platform/elements';
import { Card } from '@app/ui/card';
import { Icon } from '@app/ui/icon';
import { IconButton } from '@app/ui/icon-button';
import { Spread } from '@app/ui/inline';
import { Section } from '@app/ui/section';
import { Heading, Hint, Paragraph } from '@app/ui/words';
import type { Resume } from '@contract/resumes';
import styles from './resume.module.scss';
import { AVAILABILITY_WORDS, LEVEL_WORDS, showSpan, summarise } from './resume-words';

type PartPage =
  | 'resumeWant'
  | 'resumeWork'
  | 'resumeProject'
  | 'resumeSchooling'
  | 'resumeSkill'
  | 'resumeQualification';

interface Entry {
  id: string;
  title: string;
  subtitle: string;
  text?: string;
  photoId?: string | null;
}

interface Shown {
  resume: Resume;
  /** For its owner, every part is there to be filled, and leads to its form. */
  isEditable?: boolean;
}

const joined = (...parts: string[]): string => parts.filter(Boolean).join(' · ');

export function ResumeHeader({ resume, isEditable }: Shown): ReactElement {
  const { name, phone, email, availability, photoId, photoUrls } = resume;
  const portrait = photoId && photoUrls[photoId];
  return (
    <Card onPress={isEditable ? () => void navigate('resumeBasics') : undefined}>
      <View className={styles.header}>
        <View className={styles.words}>
          <Heading>{name}</Heading>
          <View className={styles.quiet}>{summarise(resume)}</View>
          <View className={styles.quiet}>
            {joined(phone, email, AVAILABILITY_WORDS[availability])}
          </View>
        </View>
        {portrait && (
          <Image src={absoluteUrl(portrait)} alt="照片" fit="cover" className={styles.portrait} />
        )}
        {isEditable && <Icon name="chevron-right" size={16} label="编辑基本信息" />}
      </View>
    </Card>
  );
}

function Block({
  title,
  action,
  children,
}: {
  title: string;
  action?: ReactNode;
  children: ReactNode;
}): ReactElement {
  return (
    <Card>
      <Section title={title} action={action}>
        {children}
      </Section>
    </Card>
  );
}

function Part({
  title,
  page,
  entries,
  resume,
  isEditable,
}: Shown & { title: string; page: PartPage; entries: Entry[] }): ReactElement | null {
  if (!isEditable && entries.length === 0) return null;
  const add = isEditable && (
    <IconButton icon="plus" label={`添加${title}`} onPress={() => void navigate(page)} />
  );
  const Frame = isEditable ? Pressable : View;
  return (
    <Block title={title} action={add}>
      {entries.map(({ id, title: heading, subtitle, text, photoId }) => {
        const url = !isEditable && photoId && resume.photoUrls[photoId];
        return (
          <Frame
            key={id}
            className={styles.entry}
            {...(isEditable && { block: true, onPress: () => void navigate(page, { id }) })}
          >
            <Spread>
              <View className={styles.title}>{heading}</View>
              {isEditable && <Icon name="chevron-right" size={16} className={styles.quiet} />}
            </Spread>
            <Hint>{subtitle}</Hint>
            {text && <Paragraph>{text}</Paragraph>}
            {url && <EvidencePhotos photos={[{ id, url }]} />}
          </Frame>
        );
      })}
    </Block>
  );
}

function Essay({
  title,
  type,
  resume,
  isEditable,
}: Shown & { title: string; type: 'strengths' | 'remarks' }): ReactElement | null {
  const text = resume[type];
  if (!isEditable && !text) return null;
  const edit = isEditable && (
    <IconButton
      icon={text ? 'note' : 'plus'}
      label={`编辑${title}`}
      onPress={() => void navigate('resumeEssay', { type })}
    />
  );
  return (
    <Block title={title} action={edit}>
      {text && <Paragraph>{text}</Paragraph>}
    </Block>
  );
}

export function ResumeSections(shown: Shown): ReactElement {
  const { wants, works, projects, schoolings, qualifications, skills } = shown.resume;
  return (
    <>
      <Part
        {...shown}
        title="求职期望"
        page="resumeWant"
        entries={wants.map((want) => ({
          id: want.id,
          title: joined(want.position, showSalary(want)),
          subtitle: joined(want.city, want.industries.join('；') || '行业不限'),
        }))}
      />
      <Essay {...shown} title="个人优势" type="strengths" />
      <Part
        {...shown}
        title="工作经历"
        page="resumeWork"
        entries={works.map((work) => ({
          id: work.id,
          title: work.company,
          subtitle: joined(work.title, showSpan(work)),
          text: work.description,
        }))}
      />
      <Part
        {...shown}
        title="项目经历"
        page="resumeProject"
        entries={projects.map((one) => ({
          id: one.id,
          title: one.name,
          subtitle: joined(one.role, showSpan(one)),
          text: one.description,
        }))}
      />
      <Part
        {...shown}
        title="教育经历"
        page="resumeSchooling"
        entries={schoolings.map((one) => ({
          id: one.id,
          title: one.school,
          subtitle: joined(one.educationName, one.major, showSpan(one)),
        }))}
      />
      <Part
        {...shown}
        title="资格证书"
        page="resumeQualification"
        entries={qualifications.map(({ id, name, typeName, obtainedMonth, photoId }) => ({
          id,
          photoId,
          title: name,
          subtitle: joined(typeName, showMonth(obtainedMonth)),
        }))}
      />
      <Part
        {...shown}
        title="专业技能"
        page="resumeSkill"
        entries={skills.map(({ id, name, level }) => ({
          id,
          title: name,
          subtitle: LEVEL_WORDS[level],
        }))}
      />
      <Essay {...shown} title="其他说明" type="remarks" />
    </>
  );
}
