import { HistoryOutlined } from '@ant-design/icons';
import { Alert, Button, Flex, Form, Typography } from 'antd';
import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import type { Design } from '@contract/decoration-staff';
import type { DesignContent } from '@contract/designs';
import { PageFrame } from '../../ui/page-frame';
import { useConfirmDiscard } from '../../ui/unsaved-changes';
import { DesignStateTags } from '../design-state';
import styles from './editor.module.css';
import { HistoryDrawer } from './history-drawer';
import { PhonePreview, type PhonePreviewProps } from './phone-preview';
import { ProblemsContext } from './problems';
import type { Draft } from './use-draft';

function Failure({ draft }: { draft: Draft }): ReactNode {
  const { failure, problems } = draft;
  const problemCount = Object.keys(problems).length;
  if (problemCount > 0) {
    return (
      <Alert
        showIcon
        type="error"
        title={`还没有保存：有 ${problemCount} 处需要修改，已用红色标出。`}
      />
    );
  }
  if (!failure) return null;
  if (failure.details?.reason !== 'edit-conflict')
    return <Alert showIcon type="error" title={failure.message} />;

  const choices = (
    <Flex gap={8}>
      <Button size="small" onClick={draft.discard}>
        放弃我的修改，载入最新内容
      </Button>
      <Button size="small" danger onClick={() => void draft.overwrite()}>
        用我的修改覆盖草稿
      </Button>
    </Flex>
  );
  return <Alert showIcon type="warning" title={failure.message} action={choices} />;
}

interface EditorFrameProps extends Pick<PhonePreviewProps, 'selected' | 'onTap'> {
  design: Design;
  draft: Draft;
  backTo?: string;
  children: ReactNode;
}

/** What the three editors share: saving, publishing, history, and the phone beside the form. */
export function EditorFrame(props: EditorFrameProps): ReactElement {
  const { design, draft, backTo, children, ...preview } = props;
  const { isUnsaved, isSaving, isPublishing, refusalCount } = draft;
  const [isHistoryOpen, setHistoryOpen] = useState(false);
  const confirmDiscard = useConfirmDiscard();
  const body = useRef<HTMLDivElement>(null);

  useEffect(() => {
    body.current?.querySelector('.ant-form-item-has-error')?.scrollIntoView({ block: 'nearest' });
  }, [refusalCount]);

  function load(content: DesignContent): void {
    confirmDiscard(isUnsaved, () => {
      draft.root.update(() => structuredClone(content));
      setHistoryOpen(false);
    });
  }

  const tags = (
    <>
      <DesignStateTags design={design} />
      {isUnsaved && <Typography.Text type="secondary">有修改还没保存</Typography.Text>}
    </>
  );
  const actions = (
    <>
      <Button icon={<HistoryOutlined aria-hidden />} onClick={() => setHistoryOpen(true)}>
        历史版本
      </Button>
      <Button
        disabled={!isUnsaved || isPublishing}
        loading={isSaving}
        onClick={() => void draft.save()}
      >
        保存草稿
      </Button>
      <Button
        type="primary"
        disabled={isSaving || !(isUnsaved || design.hasUnpublishedChanges)}
        loading={isPublishing}
        onClick={() => void draft.publish()}
      >
        发布
      </Button>
    </>
  );

  return (
    <PageFrame title={design.name} backTo={backTo} tags={tags} actions={actions}>
      <Failure draft={draft} />
      <div ref={body} className={styles.beside}>
        <ProblemsContext.Provider value={draft.problems}>
          <Form layout="vertical" component={false}>
            {children}
          </Form>
        </ProblemsContext.Provider>
        <PhonePreview {...preview} content={draft.root.value} isHome={design.isHome} />
      </div>
      {isHistoryOpen && (
        <HistoryDrawer design={design} onLoad={load} onClose={() => setHistoryOpen(false)} />
      )}
    </PageFrame>
  );
}
