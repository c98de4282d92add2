import type { Module } from '@server/runtime/module';
import { inWords, lookUp, personRows } from '@server/runtime/personal-data';
import { consoleTour, seedDemo, tour } from './demo';
import { routes } from './routes';
import { staffRoutes } from './staff-routes';
import { commentLikes, openProfiles, postComments, postReactions, posts, postTips } from './tables';

const erased = { onClose: 'delete', onMerge: 'move' } as const;
const once = { ...erased, onClash: { says: '只算一次' } };

const rows = [
  personRows(commentLikes, 'userId', { ...once, export: false }),
  personRows(postComments, 'userId', {
    ...erased,
    label: '动态评论',
    export: { 内容: postComments.text, 时间: postComments.createdAt },
  }),
  personRows(postComments, 'replyToId', { export: false, onClose: 'keep', onMerge: 'move' }),
  personRows(postReactions, 'userId', {
    ...once,
    label: '动态的点赞与收藏',
    export: {
      动态: lookUp(postReactions.postId, posts, posts.text),
      操作: inWords(postReactions.kind, { like: '点赞', collect: '收藏', share: '分享' }),
    },
  }),
  personRows(postTips, 'userId', { export: false, onClose: 'keep', onMerge: 'move' }),
  personRows(posts, 'userId', {
    ...erased,
    label: '动态',
    export: { 内容: posts.text, 时间: posts.createdAt },
  }),
  personRows(openProfiles, 'userId', { export: false, onClose: 'delete', onMerge: 'delete' }),
];

export const postsModule: Module = {
  routes: [...routes, ...staffRoutes],
  personalData: { rows },
  seedDemo,
  tour,
  consoleTour,
};
