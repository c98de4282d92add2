export interface SmsFailure {
  /** For a learner who asked for a code. */
  explanation: string;
  /** For the staff who can put it right. */
  remedy: string;
}

interface KnownFailure extends SmsFailure {
  codes: string[];
}

const WRONG_KEY = '学校的短信密钥不正确，请联系学校';
const WRONG_TEMPLATE = '学校的短信模板不存在、未通过审核或缺少 code 变量，请联系学校';
const NOT_OPEN = '学校的短信服务未开通或没有发送权限，请联系学校';

const KNOWN_FAILURES: KnownFailure[] = [
  {
    codes: ['InvalidAccessKeyId.NotFound'],
    explanation: WRONG_KEY,
    remedy: '阿里云找不到这个 AccessKey ID。请核对是否复制完整、是否已被删除。',
  },
  {
    codes: ['SignatureDoesNotMatch'],
    explanation: WRONG_KEY,
    remedy: 'AccessKey Secret 不正确。请重新填写与这个 AccessKey ID 配对的密钥。',
  },
  {
    codes: ['isv.SMS_SIGNATURE_ILLEGAL', 'isv.SMS_SIGN_ILLEGAL'],
    explanation: '学校的短信签名不存在或未通过审核，请联系学校',
    remedy: '短信签名不存在或还没通过审核。请到阿里云的“签名管理”核对名称和审核状态。',
  },
  {
    codes: ['isv.SMS_TEMPLATE_ILLEGAL'],
    explanation: WRONG_TEMPLATE,
    remedy: '短信模板不存在或还没通过审核。请到阿里云的“模板管理”核对编号和审核状态。',
  },
  {
    codes: ['isv.TEMPLATE_MISSING_PARAMETERS'],
    explanation: WRONG_TEMPLATE,
    remedy: '短信模板的变量不对。请换一个只有 ${code} 这一个变量的验证码模板。',
  },
  {
    codes: ['isv.AMOUNT_NOT_ENOUGH', 'isv.OUT_OF_SERVICE'],
    explanation: '学校的短信账户余额不足，请联系学校',
    remedy: '阿里云账户余额不足或已欠费停机。请充值后再试。',
  },
  {
    codes: ['isv.DAY_LIMIT_CONTROL', 'isv.MONTH_LIMIT_CONTROL'],
    explanation: '学校的短信发送量已达服务商的上限，请联系学校',
    remedy: '发送量已达到在阿里云设置的每日或每月上限。请到阿里云调高上限。',
  },
  {
    codes: ['isv.PRODUCT_UN_SUBSCRIPT'],
    explanation: NOT_OPEN,
    remedy: '这个阿里云账号还没有开通短信服务。请先开通。',
  },
  {
    codes: ['isp.RAM_PERMISSION_DENY'],
    explanation: NOT_OPEN,
    remedy: '这个 AccessKey 没有发送短信的权限。请到阿里云的“访问控制”为它授权。',
  },
  {
    codes: ['isv.BUSINESS_LIMIT_CONTROL'],
    explanation: '这个手机号接收验证码过于频繁，请稍后再试',
    remedy: '这个手机号接收验证码过于频繁，被阿里云暂时限制。请换一个号码，或稍后再试。',
  },
  {
    codes: ['isv.MOBILE_NUMBER_ILLEGAL'],
    explanation: '这个手机号无法接收短信，请检查号码',
    remedy: '这个手机号无法接收短信。请换一个号码。',
  },
  {
    codes: ['isp.SYSTEM_ERROR'],
    explanation: '短信服务商暂时繁忙，请稍后再试',
    remedy: '阿里云暂时繁忙。请稍后再试。',
  },
  {
    codes: ['InvalidTimeStamp.Expired'],
    explanation: '服务器的时间不准，短信无法发送，请联系学校',
    remedy: '服务器的时间不准，阿里云拒绝了请求。请让维护服务器的人校准时间。',
  },
];

export const UNREACHABLE: SmsFailure = {
  explanation: '连接不上短信服务商，请稍后再试',
  remedy: '服务器连接不上阿里云。请让维护服务器的人检查网络。',
};

/** An unknown code is quoted, so that the school can look it up. */
export function explainAliyunError(code: string): SmsFailure {
  return (
    KNOWN_FAILURES.find(({ codes }) => codes.includes(code)) ?? {
      explanation: `短信发送失败（${code}），请联系学校`,
      remedy: `阿里云拒绝了这条短信。请把错误码 ${code} 告诉阿里云客服。`,
    }
  );
}
