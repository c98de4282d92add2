import { Button, Drawer, Empty, Flex, Pagination, Tag, Typography } from 'antd';
import { useState, type ReactElement } from 'react';
import type { Design, Edition } from '@contract/decoration-staff';
import type { DesignContent } from '@contract/designs';
import { formatTime } from '../../lib/format';
import { useApiMutation, useApiQuery } from '../../lib/queries';
import { ConfirmButton } from '../../ui/confirm-button';
import { QueryView } from '../../ui/query-view';
import styles from './editor.module.css';
import { PhonePreview } from './phone-preview';

const PAGE_SIZE = 8;

interface HistoryDrawerProps {
  design: Design;
  /** Puts an edition's content into the editor. */
  onLoad(content: DesignContent): void;
  onClose(): void;
}

interface EditionRowProps {
  edition: Edition;
  isLive: boolean;
  isShown: boolean;
  onShow(): void;
}

function EditionRow({ edition, isLive, isShown, onShow }: EditionRowProps): ReactElement {
  return (
    <div className={styles.row} data-selected={isShown}>
      <button type="button" className={styles.rowButton} aria-current={isShown} onClick={onShow}>
        <Flex gap={8} align="center">
          第 {edition.number} 版{isLive && <Tag color="success">线上</Tag>}
        </Flex>
        <Typography.Text type="secondary">
          {formatTime(edition.publishedAt)} · {edition.publisherName ?? '建校时自动生成'}
        </Typography.Text>
      </button>
    </div>
  );
}

export function HistoryDrawer({ design, onLoad, onClose }: HistoryDrawerProps): ReactElement {
  const { id, liveNumber, isHome } = design;
  const [pageIndex, setPageIndex] = useState(1);
  const [chosenNumber, setChosenNumber] = useState(liveNumber);
  const editions = useApiQuery(
    'GET /api/admin/designs/{id}/editions',
    { params: { id }, query: { PageIndex: pageIndex, PageSize: PAGE_SIZE } },
    { keepsPrevious: true },
  );
  // Editions are numbered from 1 without gaps, so their count is the newest one's number.
  const number = chosenNumber ?? editions.data?.total ?? 0;
  const shown = useApiQuery(
    'GET /api/admin/designs/{id}/editions/{number}',
    { params: { id, number } },
    { enabled: number > 0, keepsPrevious: true },
  );
  const restoring = useApiMutation('POST /api/admin/designs/{id}/editions/{number}/restore', {
    done: `学员现在看到的是第 ${number} 版`,
  });
  const content = shown.isPlaceholderData ? undefined : shown.data;

  const actions = number > 0 && (
    <Flex gap={8}>
      <Button disabled={!content} onClick={() => content && onLoad(content)}>
        载入编辑器
      </Button>
      <ConfirmButton
        type="primary"
        disabled={number === liveNumber}
        question={`把“${design.name}”回滚到第 ${number} 版？`}
        consequence="学员马上会看到这一版。草稿和其他版本都会保留。"
        onConfirm={() => restoring.mutateAsync({ params: { id, number } })}
      >
        回滚到这一版
      </ConfirmButton>
    </Flex>
  );

  return (
    <Drawer open title="历史版本" size={780} extra={actions} onClose={onClose}>
      <QueryView query={editions}>
        {({ items, total }) =>
          total === 0 ? (
            <Empty description="还没有发布过。每次发布都会在这里留下一个版本。" />
          ) : (
            <div className={styles.beside}>
              <Flex vertical gap={8}>
                {items.map((edition) => (
                  <EditionRow
                    key={edition.number}
                    edition={edition}
                    isLive={edition.number === liveNumber}
                    isShown={edition.number === number}
                    onShow={() => setChosenNumber(edition.number)}
                  />
                ))}
                <Pagination
                  simple
                  hideOnSinglePage
                  total={total}
                  pageSize={PAGE_SIZE}
                  current={pageIndex}
                  onChange={setPageIndex}
                />
              </Flex>
              <QueryView query={shown}>
                {(edition) => <PhonePreview content={edition} isHome={isHome} />}
              </QueryView>
            </div>
          )
        }
      </QueryView>
    </Drawer>
  );
}
