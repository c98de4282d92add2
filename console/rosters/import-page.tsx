import { FileExcelOutlined, InboxOutlined } from '@ant-design/icons';
import { useIsMutating } from '@tanstack/react-query';
import { App, Button, Card, Flex, Typography, Upload, type UploadProps } from 'antd';
import { useState, type ReactElement } from 'react';
import { ROSTER_LIMITS } from '@contract/rosters';
import { PageFrame } from '../ui/page-frame';
import { DownloadButton } from './download-button';
import { saveTemplate } from './downloads';
import { RosterReview } from './roster-review';

const { fileMegabytes, rows: maxRows } = ROSTER_LIMITS;

export function ImportPage(): ReactElement {
  const { message } = App.useApp();
  const [chosen, setChosen] = useState<{ file: File; key: string }>();
  const isImporting = useIsMutating() > 0;

  const picker: UploadProps = {
    showUploadList: false,
    disabled: isImporting,
    async beforeUpload(picked) {
      if (picked.size > fileMegabytes * 1024 * 1024) {
        void message.error(`文件不能超过 ${fileMegabytes} MB，请分成几个文件`);
        return false;
      }
      // A copy, since a browser stops reading a file once it is saved again in Excel.
      setChosen({ file: new File([await picked.arrayBuffer()], picked.name), key: picked.uid });
      return false;
    },
  };

  return (
    <PageFrame
      title="导入名单"
      description="用表格一次添加学员、开通课程。先预览再导入；重复导入不会多出学员，也不会缩短已有的有效期。"
      backTo="/learners"
      actions={<DownloadButton save={saveTemplate}>下载模板</DownloadButton>}
    >
      <Card styles={chosen && { body: { paddingBlock: 12 } }}>
        {chosen ? (
          <Flex align="center" justify="space-between" gap={16}>
            <Typography.Text strong ellipsis>
              <FileExcelOutlined aria-hidden /> {chosen.file.name}
            </Typography.Text>
            <Upload {...picker}>
              <Button disabled={isImporting}>重新选择文件</Button>
            </Upload>
          </Flex>
        ) : (
          <Upload.Dragger {...picker}>
            <p className="ant-upload-drag-icon">
              <InboxOutlined aria-hidden />
            </p>
            <p className="ant-upload-text">点击选择名单，或把文件拖到这里</p>
            <p className="ant-upload-hint">
              现成的表格就可以：必须有手机号，姓名、课程、有效期和标签选填。
              <br />
              支持 .xlsx、.csv 和 .tsv，最大 {fileMegabytes} MB，最多 {maxRows} 行。
            </p>
          </Upload.Dragger>
        )}
      </Card>
      {chosen && <RosterReview key={chosen.key} file={chosen.file} />}
    </PageFrame>
  );
}
