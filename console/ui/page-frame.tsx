import { ArrowLeftOutlined } from '@ant-design/icons';
import { Button, Flex, Typography } from 'antd';
import { useEffect, type ReactElement, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useSession } from '../lib/session';

interface PageFrameProps {
  title: string;
  /** One sentence on what the page is for. */
  description?: ReactNode;
  /** The list that this page belongs to. */
  backTo?: string;
  /** Beside the title, such as a status. */
  tags?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

/** The heading of every page, above a column of cards. */
export function PageFrame(props: PageFrameProps): ReactElement {
  const { title, description, backTo, tags, actions, children } = props;
  const navigate = useNavigate();
  const schoolName = useSession().school.name;
  useEffect(() => {
    document.title = `${title} - ${schoolName}`;
  }, [title, schoolName]);

  return (
    <Flex vertical gap={16}>
      <Flex justify="space-between" align="flex-start" gap={16} wrap>
        <div>
          <Flex align="center" gap={8}>
            {backTo && (
              <Button
                type="text"
                aria-label="返回"
                icon={<ArrowLeftOutlined />}
                onClick={() => void navigate(backTo)}
              />
            )}
            <Typography.Title style={{ margin: 0, fontSize: 20, lineHeight: '32px' }}>
              {title}
            </Typography.Title>
            {tags}
          </Flex>
          {description && <Typography.Text type="secondary">{description}</Typography.Text>}
        </div>
        <Flex gap={8} wrap>
          {actions}
        </Flex>
      </Flex>
      {children}
    </Flex>
  );
}
