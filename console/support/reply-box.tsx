import { App, Button, Dropdown, Flex, Input, Upload } from 'antd';
import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { v4 as randomId } from 'uuid';
import { MESSAGE_LENGTH, type MessageContent } from '@contract/chat';
import { IMAGE_TYPES } from '../files/image-input';
import { callApi } from '../lib/api';
import { useApiMutation, useApiQuery } from '../lib/queries';
import { ProductSelect } from '../products/product-select';
import styles from './desk.module.css';

const draftOf = (text: string): MessageContent => ({ text, requestKey: randomId() });

export function ReplyBox({ id }: { id: string }): ReactElement {
  // Sending it again unchanged, after a lost answer, sends it once.
  const [draft, setDraft] = useState(() => draftOf(''));
  const { message } = App.useApp();
  const reply = useApiMutation('POST /api/admin/support/threads/{id}/messages');
  const quickReplies = useApiQuery('GET /api/admin/support/settings').data?.quickReplies ?? [];
  const attach = (part: Partial<MessageContent>): void =>
    reply.mutate({ params: { id }, body: { ...draftOf(''), ...part } });

  function sendText(): void {
    if (!draft.text.trim() || reply.isPending) return;
    const clear = (): void => setDraft((typed) => (typed === draft ? draftOf('') : typed));
    reply.mutate({ params: { id }, body: draft }, { onSuccess: clear });
  }

  function sendOnEnter(event: KeyboardEvent): void {
    if (event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    sendText();
  }

  function sendImage(file: File): false {
    callApi('POST /api/consumer-uc/upload/CreatePrivateAsync', { body: file }).then(
      (image) => attach({ imageId: image.id }),
      (error: Error) => message.error(error.message),
    );
    return false;
  }

  const items = quickReplies.map((text, key) => ({
    key,
    label: text,
    onClick: () => setDraft(draftOf(text)),
  }));
  return (
    <Flex vertical gap={8} className={styles.padded}>
      <Input.TextArea
        aria-label="回复"
        placeholder="回车发送，Shift 加回车换行"
        maxLength={MESSAGE_LENGTH}
        autoSize={{ minRows: 2, maxRows: 6 }}
        value={draft.text}
        onChange={({ target }) => setDraft(draftOf(target.value))}
        onPressEnter={sendOnEnter}
      />
      <Flex wrap gap={8}>
        <Dropdown
          menu={{ items, style: { maxWidth: 420, maxHeight: 320, overflowY: 'auto' } }}
          trigger={['click']}
          placement="topLeft"
          disabled={items.length === 0}
        >
          <Button>快捷回复</Button>
        </Dropdown>
        <Upload accept={IMAGE_TYPES} showUploadList={false} beforeUpload={sendImage}>
          <Button>发图片</Button>
        </Upload>
        <div style={{ flex: 1, minWidth: 120 }}>
          <ProductSelect
            placeholder="发商品卡片"
            value={undefined}
            onChange={(productId) => productId && attach({ productId })}
          />
        </div>
        <Button
          type="primary"
          disabled={!draft.text.trim()}
          loading={reply.isPending}
          onClick={sendText}
        >
          发送
        </Button>
      </Flex>
    </Flex>
  );
}
