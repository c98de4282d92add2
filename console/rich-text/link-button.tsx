import { LinkOutlined } from '@ant-design/icons';
import type { Editor } from '@tiptap/react';
import { Button, Flex, Input, Popover, Typography } from 'antd';
import { useState, type ReactElement } from 'react';
import { ToolButton } from './tool-button';

const WHOLE_ADDRESS = /^(https?:\/\/|mailto:|tel:)\S+$/i;
const BARE_DOMAIN = /^[^\s/:.]+\.[^\s/:]+(:\d+)?(\/\S*)?$/;

interface LinkProps {
  editor: Editor;
  /** The address of the link under the cursor. */
  current: string | undefined;
}

function LinkForm({ editor, current, onDone }: LinkProps & { onDone(): void }): ReactElement {
  const [typed, setTyped] = useState(current ?? '');
  const [isRefused, setRefused] = useState(false);

  function apply(): void {
    const address = typed.trim();
    const href = BARE_DOMAIN.test(address) ? `https://${address}` : address;
    if (!WHOLE_ADDRESS.test(href)) return setRefused(true);
    const chain = editor.chain().focus().extendMarkRange('link');
    if (current || !editor.state.selection.empty) chain.setLink({ href });
    else
      chain.insertContent({
        type: 'text',
        text: address,
        marks: [{ type: 'link', attrs: { href } }],
      });
    chain.run();
    onDone();
  }

  function remove(): void {
    editor.chain().focus().unsetLink().run();
    onDone();
  }

  return (
    <Flex vertical gap={4}>
      <Flex gap={8}>
        <Input
          autoFocus
          aria-label="链接网址"
          placeholder="粘贴或输入网址"
          status={isRefused ? 'error' : undefined}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          onPressEnter={(event) => {
            // Otherwise the key also reaches the text, once that has the focus again.
            event.preventDefault();
            apply();
          }}
        />
        <Button type="primary" onClick={apply}>
          确定
        </Button>
        {current && <Button onClick={remove}>去掉链接</Button>}
      </Flex>
      {isRefused && (
        <Typography.Text type="danger" role="alert">
          请输入完整的网址
        </Typography.Text>
      )}
    </Flex>
  );
}

export function LinkButton(props: LinkProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <Popover
      destroyOnHidden
      trigger="click"
      placement="bottom"
      open={isOpen}
      onOpenChange={setOpen}
      content={<LinkForm {...props} onDone={() => setOpen(false)} />}
    >
      <ToolButton label="链接" icon={<LinkOutlined aria-hidden />} isOn={Boolean(props.current)} />
    </Popover>
  );
}
