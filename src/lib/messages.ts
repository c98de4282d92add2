/** Sentences that the specification words exactly, or that several features share. */
export const messages = {
  networkError: '网络出错',
  requesting: '请求中...',
  loading: '数据加载中',
  notAvailable: '暂未开通！',
  noticeTitle: '提示',
  accountFrozen: '账号已冻结，请联系平台客服处理!',
  accountDisabled: '已被禁用，请联系管理员！',
  loginExpired: '登录已过期，请重新登录',
  userInfoFailed: '获取用户信息失败',
  cannotOpenTitle: '无法打开',
  pageNotOpen: '当前页面未开放',
  shareTextMissing: '分享内容不能为空',
  shareImageMissing: '分享图片不能为空',
  shared: '分享成功',
  updateReady: '新版本已经准备好，是否重启应用？',
  unexpected: '出了点问题，请稍后重试',
} as const;

const STATUS_TEXTS: Record<number, string> = {
  200: '查询成功',
  201: '操作成功',
  204: '操作成功',
  400: '参数错误',
  401: '没有权限',
  403: '禁止访问',
  404: '请求不存在',
  406: '请求格式错误',
  410: '资源被删除',
  429: '频繁请求阻止',
  500: '服务器发生错误',
};

/** What to say about an answer that brought no message of its own, such as a proxy's. */
export function statusText(status: number): string {
  return STATUS_TEXTS[status] ?? (status > 500 ? statusText(500) : `请求失败（${status}）`);
}
