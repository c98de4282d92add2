import { DownloadOutlined } from '@ant-design/icons';
import { useQuery } from '@tanstack/react-query';
import { Alert, Button, Card, Flex, Typography } from 'antd';
import type { ReactElement } from 'react';
import { usePublicLink, useSession } from '../lib/session';
import { QueryView } from '../ui/query-view';

const LOOPBACK_HOST = /^((.+\.)?localhost|\[::1?\]|0\.0\.0\.0|127(\.\d+){3})$/;

/** Large enough to print on a poster. */
const QR_FILE_WIDTH = 1024;
const QR_SHOWN_WIDTH = 112;

async function drawQrCode(address: string): Promise<string> {
  const { default: qrCode } = await import('qrcode');
  return qrCode.toDataURL(address, { width: QR_FILE_WIDTH, margin: 2 });
}

function Address({ address }: { address: string }): ReactElement {
  const { name } = useSession().school;
  const qrCode = useQuery({ queryKey: ['qr-code', address], queryFn: () => drawQrCode(address) });

  return (
    <Flex vertical gap={12}>
      <Flex gap={16} align="center">
        <QueryView query={qrCode}>
          {(image) => (
            <>
              <img src={image} alt="网校二维码" width={QR_SHOWN_WIDTH} height={QR_SHOWN_WIDTH} />
              <Flex vertical gap={12} align="flex-start">
                <Typography.Text copyable={{ tooltips: ['复制链接', '已复制'] }}>
                  {address}
                </Typography.Text>
                <Button
                  icon={<DownloadOutlined aria-hidden />}
                  href={image}
                  download={`${name}二维码.png`}
                >
                  下载二维码
                </Button>
              </Flex>
            </>
          )}
        </QueryView>
      </Flex>
      {LOOPBACK_HOST.test(new URL(address).hostname) && (
        <Alert
          type="warning"
          showIcon
          title="这个链接只有这台电脑能打开，手机扫码打不开。请让安装网校的人绑定域名后，再发给学员。"
        />
      )}
    </Flex>
  );
}

/** The school's link and QR code. */
export function AddressCard(): ReactElement {
  const publicLink = usePublicLink();
  return (
    <Card title="网校链接" style={{ flex: '1 1 380px' }}>
      <Address address={publicLink('/')} />
    </Card>
  );
}
