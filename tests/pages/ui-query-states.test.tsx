import { ApiError } from '@app/lib/api-error';
import { PagedList } from '@app/ui/paged-list';
import { QueryView } from '@app/ui/query-view';
import { onlineManager, useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { act } from 'react';
import { draw, nameOf, shownText, tap } from './ui-support';

const serverError = new ApiError(500, '服务器发生错误');

describe('QueryView', () => {
  function Title({ load }: { load: () => Promise<string | null> }) {
    const query = useQuery({ queryKey: ['title'], queryFn: load });
    return <QueryView query={query}>{(title) => title ?? '没有标题'}</QueryView>;
  }

  afterEach(() => onlineManager.setOnline(true));

  test('shows a skeleton while it waits', async () => {
    await draw(<Title load={() => new Promise(() => undefined)} />);
    expect(nameOf(document.querySelector('[role=status]'))).toBe('加载中');
  });

  test('treats null as an answer', async () => {
    await draw(<Title load={async () => null} />);
    expect(shownText()).toBe('没有标题');
  });

  test('names the cause of a failure and loads again on 重试', async () => {
    await draw(
      <Title load={jest.fn().mockRejectedValueOnce(serverError).mockResolvedValue('会计')} />,
    );
    expect(shownText()).toContain('服务器发生错误');

    await tap('重试');
    expect(shownText()).toBe('会计');
  });

  test("keeps a script error's words from the learner", async () => {
    await draw(<Title load={() => Promise.reject(new TypeError('x is undefined'))} />);
    expect(shownText()).toContain('加载失败');
    expect(shownText()).not.toContain('undefined');
  });

  test('says so when offline, and loads once the network returns', async () => {
    onlineManager.setOnline(false);
    await draw(<Title load={async () => '会计'} />);
    expect(shownText()).toContain('网络出错');

    await act(async () => onlineManager.setOnline(true));
    expect(shownText()).toBe('会计');
  });

  test('keeps its content when a refresh fails', async () => {
    const load = jest.fn().mockResolvedValueOnce('会计').mockRejectedValue(serverError);
    const { client } = await draw(<Title load={load} />);

    await act(() => client.refetchQueries());

    expect(load).toHaveBeenCalledTimes(2);
    expect(shownText()).toBe('会计');
  });
});

describe('PagedList', () => {
  function Letters({ load, pageCount }: { load: () => Promise<string[]>; pageCount: number }) {
    const query = useInfiniteQuery({
      queryKey: ['letters'],
      queryFn: async () => ({ items: await load(), total: pageCount * 2 }),
      initialPageParam: 1,
      getNextPageParam: (_page, _pages, index) => (index < pageCount ? index + 1 : undefined),
    });
    return <PagedList query={query} keyOf={String} renderItem={String} empty="还没有课程" />;
  }

  test('shows only the empty state when there is nothing', async () => {
    await draw(<Letters pageCount={0} load={async () => []} />);
    expect(shownText()).toBe('还没有课程');
  });

  test('keeps its items when the next page fails, then ends without repeating one', async () => {
    const load = jest
      .fn()
      .mockResolvedValueOnce(['甲', '乙'])
      .mockRejectedValueOnce(serverError)
      .mockResolvedValueOnce(['乙', '丙']);
    await draw(<Letters pageCount={2} load={load} />);

    await tap('加载更多');
    expect(shownText()).toBe('甲乙加载失败，重试');

    await tap('加载失败，重试');
    expect(shownText()).toBe('甲乙丙没有更多了');
  });
});
