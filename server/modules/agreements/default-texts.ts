import { escapeHtml } from '@server/runtime/rich-text';
import type { AgreementDraft } from './versions';

/** A heading and its paragraphs. */
type Section = [heading: string, ...paragraphs: string[]];

const USER_AGREEMENT: Section[] = [
  [
    '一、账号',
    '你用手机号注册和登录。账号仅供本人使用，请妥善保管密码和验证码，不要出借、转让或出售账号。发现账号被他人使用时，请立即联系我们。',
    '未满 18 周岁的用户，请在监护人的陪同下阅读本协议，并在取得监护人同意后使用。',
  ],
  [
    '二、课程与服务',
    '课程的内容、价格和有效期以课程页面的说明为准。有效期内，你可以为个人学习而使用已开通的课程。',
    '学习效果因人而异，我们不对考试成绩或就业结果作出保证。因维护需要暂停服务时，我们会尽量提前公告。',
  ],
  [
    '三、知识产权',
    '课程视频、讲义、试题等内容的权利属于我们或相应的权利人。未经许可，不得录制、复制、传播或用于经营。你发布的内容仍归你所有，你同意我们在本服务内展示。',
  ],
  [
    '四、使用规范',
    '请勿发布违法、侵权或骚扰他人的内容，请勿干扰服务的正常运行。违反规范的，我们可以视情节删除内容、限制功能或冻结账号；你对处理有异议的，可以联系我们申诉。',
  ],
  [
    '五、协议的变更与终止',
    '本协议变更时，我们会在应用内提示并征求你的同意。你不同意的，可以退出登录并停止使用，也可以申请注销账号。',
  ],
  [
    '六、争议解决',
    '本协议适用中华人民共和国法律。发生争议时，双方先友好协商；协商不成的，可以依法向有管辖权的人民法院起诉。',
  ],
];

const PRIVACY_POLICY: Section[] = [
  [
    '一、我们收集的信息',
    '<strong>账号信息：</strong>手机号，用于注册、登录和保障账号安全；以及你自愿提供的昵称、头像、性别、生日和个性签名。不提供手机号，你仍可以浏览公开内容。',
    '<strong>学习信息：</strong>你选择的科目、加入的课程、学习进度和时长，用于续播和展示学习情况。',
    '<strong>使用信息：</strong>访问的页面、搜索词、访问来源和设备类型，用于提供搜索历史和改进服务。',
    '需要使用相机、相册或位置时，我们会另行征求你的同意；拒绝不影响其他功能。',
  ],
  [
    '二、本地存储',
    '我们在你的设备上用 Cookie 和本地存储保存登录状态、访客标识和偏好。清除它们后，你需要重新登录。',
  ],
  [
    '三、对外提供',
    '我们不出售你的个人信息。发送验证码时，我们会把手机号提供给短信服务商。除履行服务所必需或法律要求外，向他人提供你的个人信息前，我们会征得你的单独同意。',
  ],
  [
    '四、保存与保护',
    '我们只在提供服务所需和法律要求的期限内保存你的信息。密码经不可逆处理后保存，任何人都无法查看原文。',
  ],
  [
    '五、你的权利',
    '你可以联系我们查阅、复制、更正或删除你的个人信息，撤回同意，或者注销账号。我们会在核实身份后的 15 个工作日内答复。',
  ],
  [
    '六、未成年人',
    '未满 14 周岁的用户须取得监护人的同意后使用。监护人可以联系我们查阅或删除被监护人的信息。',
  ],
  ['七、政策的变更', '本政策变更时，我们会在应用内提示，并重新征求你的同意。'],
];

const CLOSING_TERMS: Section[] = [
  ['一、注销之前', '请确认账号属于你本人，并且没有未完成的订单、退款、提现或争议。'],
  [
    '二、注销的后果',
    '<strong>注销后账号无法恢复。</strong>已开通的课程、学习记录和其他权益将不能继续使用；用同一手机号再次注册，得到的是一个全新的账号。',
  ],
  [
    '三、个人信息',
    '注销后，我们会删除你的个人信息或作匿名化处理。法律要求保存的记录，我们只在法定期限内保存，不作其他用途。',
  ],
];

function toRichText(opening: string, sections: Section[]): string {
  const paragraph = (text: string): string => `<p>${text}</p>`;
  const body = sections.map(
    ([heading, ...paragraphs]) => `<h3>${heading}</h3>${paragraphs.map(paragraph).join('')}`,
  );
  return paragraph(opening) + body.join('');
}

/** What a new school starts with, until it publishes its own. */
export function defaultAgreements(schoolName: string): AgreementDraft[] {
  const us = `${escapeHtml(schoolName)}（以下称“我们”）`;
  return [
    {
      type: 'user',
      title: '用户服务协议',
      content: toRichText(`欢迎使用${us}的在线学习服务。请在登录前阅读本协议。`, USER_AGREEMENT),
    },
    {
      type: 'privacy',
      title: '隐私政策',
      content: toRichText(`本政策说明${us}如何收集、使用和保护你的个人信息。`, PRIVACY_POLICY),
    },
    {
      type: 'closing',
      title: '账号注销须知',
      content: toRichText(`向${us}申请注销账号前，请阅读以下内容。`, CLOSING_TERMS),
    },
  ];
}
