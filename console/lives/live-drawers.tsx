import { Checkbox, Flex, Form, Input, Radio } from 'antd';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import {
  liveEditSchema,
  MAX_LIVE_MINUTES,
  newLiveSchema,
  replaySchema,
  type LiveDesk,
  type Replay,
} from '@contract/lives-staff';
import { DurationInput } from '../courses/duration-input';
import { EntrySelect } from '../courses/entry-select';
import { MediaInput } from '../files/media-input';
import { useApiMutation } from '../lib/queries';
import { ProductSelect } from '../products/product-select';
import { EditDrawer } from '../ui/edit-drawer';
import { InstantInput, WholeNumberInput } from '../ui/inputs';
import { optionsOf } from '../ui/options';

const REPLAY_SOURCES = optionsOf({
  recording: '直播服务器的录像',
  file: '上传文件',
  url: '填写网址',
});

interface DeskDrawerProps {
  live: LiveDesk;
  onClose(): void;
}

function PlaceFields(): ReactElement {
  const form = Form.useFormInstance();
  const courseId = Form.useWatch<string | undefined>('courseId', form);
  return (
    <>
      <Form.Item name="courseId" label="课程" required>
        <ProductSelect type="course" onChange={() => form.setFieldValue('chapterId', undefined)} />
      </Form.Item>
      <Form.Item name="chapterId" label="章节" required>
        <EntrySelect level="chapter" courseId={courseId} />
      </Form.Item>
    </>
  );
}

function LiveFields(): ReactElement {
  return (
    <>
      <Form.Item name="title" label="名称" required>
        <Input />
      </Form.Item>
      <Flex wrap style={{ columnGap: 16 }}>
        <Form.Item name="startsAt" label="开始时间" required>
          <InstantInput />
        </Form.Item>
        <Form.Item name="durationMinutes" label="预计时长" required>
          <WholeNumberInput min={5} max={MAX_LIVE_MINUTES} suffix="分钟" />
        </Form.Item>
      </Flex>
      <Form.Item
        name="streamUrl"
        label="播放地址"
        extra="已在“第三方服务”里设置了直播服务器就留空，直播台会给出 OBS 的推流地址。也可以粘贴直播云给的 .m3u8 地址。"
      >
        <Input placeholder="https://" />
      </Form.Item>
      <Form.Item name="isTrial" valuePropName="checked" extra="没有加入课程的人，登录后也能观看。">
        <Checkbox>公开课</Checkbox>
      </Form.Item>
    </>
  );
}

export function NewLiveDrawer({ onClose }: { onClose(): void }): ReactElement {
  const create = useApiMutation('POST /api/admin/lives', { done: '已安排', quiet: true });
  const navigate = useNavigate();
  return (
    <EditDrawer
      title="安排直播"
      schema={newLiveSchema}
      values={{ durationMinutes: 60 }}
      onSave={(body) => create.mutateAsync({ body })}
      onSaved={({ id }) => void navigate(`/lives/${id}`)}
      onClose={onClose}
    >
      <PlaceFields />
      <LiveFields />
    </EditDrawer>
  );
}

export function EditLiveDrawer({ live, onClose }: DeskDrawerProps): ReactElement {
  const save = useApiMutation('PUT /api/admin/lives/{id}', { done: '已保存', quiet: true });
  return (
    <EditDrawer
      title="编辑直播"
      schema={liveEditSchema}
      values={live}
      onSave={(body) => save.mutateAsync({ params: { id: live.id }, body })}
      onClose={onClose}
    >
      <LiveFields />
    </EditDrawer>
  );
}

function ReplayFields({ isRecorded }: { isRecorded: boolean }): ReactElement {
  const source = Form.useWatch<Replay['source'] | undefined>('source');
  const url = Form.useWatch<string | undefined>('url');
  return (
    <>
      <Form.Item
        name="source"
        label="来源"
        extra={source === 'recording' && '请先在 OBS 里停止推流。录像较大时，导入要等几分钟。'}
      >
        <Radio.Group
          options={REPLAY_SOURCES.filter(({ value }) => isRecorded || value !== 'recording')}
        />
      </Form.Item>
      {source === 'file' && (
        <Form.Item name="fileId" label="文件" required>
          <MediaInput kind="video" />
        </Form.Item>
      )}
      {source === 'url' && (
        <>
          <Form.Item name="url" label="网址" required>
            <Input placeholder="https://" />
          </Form.Item>
          <Form.Item name="durationMs" label="时长">
            <DurationInput url={url ?? ''} />
          </Form.Item>
        </>
      )}
    </>
  );
}

export function ReplayDrawer({ live, onClose }: DeskDrawerProps): ReactElement {
  const save = useApiMutation('POST /api/admin/lives/{id}/replay', {
    done: '回放已上线',
    quiet: true,
  });
  const isRecorded = live.streamUrl === null;
  return (
    <EditDrawer
      title="设置回放"
      schema={replaySchema}
      values={{ source: isRecorded ? 'recording' : 'file' }}
      onSave={(body) => save.mutateAsync({ params: { id: live.id }, body })}
      onClose={onClose}
    >
      <ReplayFields isRecorded={isRecorded} />
    </EditDrawer>
  );
}
