/** What a mini-program's API rejects with. */
export interface ApiFailure {
  errMsg?: string;
  errno?: number;
}

interface Explanation {
  content: string;
  /** The mini-program's own settings can undo the refusal. */
  offersSettings?: true;
}

const PRIVACY_REFUSED = [103, 104];
const PRIVACY_UNDECLARED = 112;

/** Why no image could be chosen, and what to do. Cancelling needs no explanation. */
export function explainRefusal({ errMsg = '', errno = 0 }: ApiFailure): Explanation | undefined {
  if (errno === PRIVACY_UNDECLARED || /not declared/i.test(errMsg)) {
    return { content: '小程序的隐私保护指引还没有声明相册和相机的用途，请联系学校。' };
  }
  if (PRIVACY_REFUSED.includes(errno) || /privacy/i.test(errMsg)) {
    return { content: '同意隐私保护指引后才能选择图片。图片只用于你选择的这次上传。' };
  }
  if (/cancel/i.test(errMsg)) return undefined;
  if (/system/i.test(errMsg) && /auth|permission/i.test(errMsg)) {
    return { content: '请在手机的系统设置里，允许当前应用使用相册和相机，然后再试一次。' };
  }
  if (/auth|permission/i.test(errMsg)) {
    return { content: '上传照片和头像需要使用相册或相机，请在设置里允许。', offersSettings: true };
  }
  return { content: '没能打开相册，请稍后再试。' };
}
