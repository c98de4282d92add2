import { Button, Card, Progress, Result } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import { useNavigate } from 'react-router';
import type { RosterImport } from './use-roster-import';

interface ImportRunProps extends RosterImport {
  /** Offers the rows that were left out. */
  rejectedRows: ReactNode;
}

/** An import under way, stopped or finished. */
export function ImportRun({ run, progress, rejectedRows }: ImportRunProps): ReactElement {
  const navigate = useNavigate();
  const entries = run.variables ?? [];
  const { doneRows, created, granted, alreadyHeld } = progress;
  const kept = alreadyHeld > 0 ? `；${alreadyHeld} 人次原已开通，有效期不变` : '';

  return (
    <Card>
      {run.isPending && (
        <Result
          icon={<Progress type="circle" percent={Math.floor((100 * doneRows) / entries.length)} />}
          title="正在导入，请不要离开本页"
          subTitle={`已完成 ${doneRows} 行，共 ${entries.length} 行`}
        />
      )}
      {run.isError && (
        <Result
          status="warning"
          title={`导入中断：${run.error.message}`}
          subTitle={`前 ${doneRows} 行已经导入。继续导入或重新选择文件，都不会造成重复。`}
          extra={
            <Button type="primary" onClick={() => run.mutate(entries)}>
              继续导入
            </Button>
          }
        />
      )}
      {run.isSuccess && (
        <Result
          status="success"
          title="导入完成"
          subTitle={`已导入 ${doneRows} 行：新增学员 ${created} 人，开通课程 ${granted} 人次${kept}。`}
          extra={
            <>
              <Button type="primary" onClick={() => void navigate('/learners')}>
                查看学员
              </Button>
              {rejectedRows}
            </>
          }
        />
      )}
    </Card>
  );
}
