const WRONG_KEY = '学校的短信密钥不正确，请联系学校';
const WRONG_SIGNATURE = '学校的短信签名不存在或未通过审核，请联系学校';
const WRONG_TEMPLATE = '学校的短信模板不存在、未通过审核或缺少 code 变量，请联系学校';
const NO_FUNDS = '学校的短信账户余额不足，请联系学校';
const NOT_OPEN = '学校的短信服务未开通或没有发送权限，请联系学校';
const QUOTA_USED = '学校的短信发送量已达服务商的上限，请联系学校';

const EXPLANATIONS: Record<string, string> = {
  'isv.BUSINESS_LIMIT_CONTROL': '这个手机号接收验证码过于频繁，请稍后再试',
  'isv.MOBILE_NUMBER_ILLEGAL': '这个手机号无法接收短信，请检查号码',
  'isv.AMOUNT_NOT_ENOUGH': NO_FUNDS,
  'isv.OUT_OF_SERVICE': NO_FUNDS,
  'isv.DAY_LIMIT_CONTROL': QUOTA_USED,
  'isv.MONTH_LIMIT_CONTROL': QUOTA_USED,
  'isv.SMS_SIGNATURE_ILLEGAL': WRONG_SIGNATURE,
  'isv.SMS_SIGN_ILLEGAL': WRONG_SIGNATURE,
  'isv.SMS_TEMPLATE_ILLEGAL': WRONG_TEMPLATE,
  'isv.TEMPLATE_MISSING_PARAMETERS': WRONG_TEMPLATE,
  'isv.PRODUCT_UN_SUBSCRIPT': NOT_OPEN,
  'isp.RAM_PERMISSION_DENY': NOT_OPEN,
  'isp.SYSTEM_ERROR': '短信服务商暂时繁忙，请稍后再试',
  'InvalidAccessKeyId.NotFound': WRONG_KEY,
  SignatureDoesNotMatch: WRONG_KEY,
  'InvalidTimeStamp.Expired': '服务器的时间不准，短信无法发送，请联系学校',
};

/** An unknown code is quoted, so that the school can look it up. */
export function explainAliyunError(code: string): string {
  return EXPLANATIONS[code] ?? `短信发送失败（${code}），请联系学校`;
}
