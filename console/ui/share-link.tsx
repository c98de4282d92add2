import { Button, Flex, Modal, QRCode, Typography, type ButtonProps } from 'antd';
import { useState, type ReactElement } from 'react';
import { usePublicLink } from '../lib/session';

interface LinkDialogProps {
  title: string;
  /** A page of the app, and the record that it opens. */
  route: string;
  id: string;
  /** The parameter that carries it, where that is not `id`. */
  idName?: string;
  note?: string;
  onClose(): void;
}

/** A link to hand to learners, as text and as a QR code. */
export function LinkDialog({
  title,
  route,
  id,
  idName = 'id',
  note,
  onClose,
}: LinkDialogProps): ReactElement {
  const link = usePublicLink()(route, { [idName]: id });
  return (
    <Modal open title={title} footer={null} width={420} onCancel={onClose}>
      <Flex vertical align="center" gap={12}>
        <QRCode value={link} size={200} bgColor="#fff" />
        <Typography.Text copyable style={{ wordBreak: 'break-all' }}>
          {link}
        </Typography.Text>
        {note && <Typography.Text type="secondary">{note}</Typography.Text>}
      </Flex>
    </Modal>
  );
}

type LinkButtonProps = Omit<LinkDialogProps, 'onClose'> & Pick<ButtonProps, 'type' | 'size'>;

export function LinkButton({ type, size, ...dialog }: LinkButtonProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button type={type} size={size} onClick={() => setOpen(true)}>
        {dialog.title}
      </Button>
      {isOpen && <LinkDialog {...dialog} onClose={() => setOpen(false)} />}
    </>
  );
}
