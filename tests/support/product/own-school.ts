import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fromRoot } from '../../../scripts/lib/project';
import { ALIYUN_ACCOUNT, startAliyunSms } from '../stand-ins/aliyun-sms';
import { startProduct } from './index';

const SLUG = 'xingzhi';

export const COURSE_TITLE = '会计零基础入门';
export const PLAY_PAGE = '/pages-course/pages-course-play/pages-course-play';

const demoAsset = (name: string) => fromRoot('server/modules/files/demo-assets', name);
export const LECTURE_FILE = demoAsset('video-double-entry.mp4');

/** A folder as a teacher keeps it, with one lesson of each kind. */
function writeCourseFolder(parent: string) {
  const folder = path.join(parent, COURSE_TITLE);
  const inChapter = (name: string) => path.join(folder, '第一章 记账', name);
  fs.mkdirSync(inChapter(''), { recursive: true });
  fs.copyFileSync(demoAsset('cover-accounting-practice.jpg'), path.join(folder, 'cover.jpg'));
  fs.copyFileSync(LECTURE_FILE, inChapter('第1讲 借贷记账法.mp4'));
  fs.copyFileSync(demoAsset('audio-accounting-review.mp3'), inChapter('第2讲 考点速记.mp3'));
  fs.writeFileSync(inChapter('第3讲 小结.md'), '有借必有贷，借贷必相等。');
  fs.copyFileSync(demoAsset('handout-accounting-entries.pdf'), inChapter('第10讲 讲义.pdf'));
  return folder;
}

/** The built product after an owner's first commands: a school, its SMS and an imported course. */
export async function startOwnSchool(settings = {}) {
  const sms = await startAliyunSms();
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'wangxiao-course-'));
  const product = await startProduct({
    isFresh: true,
    settings: { DEMO: 'off', ALIYUN_SMS_ENDPOINT: sms.endpoint, ...settings },
  });

  async function close() {
    await Promise.all([product.close(), sms.close()]);
    fs.rmSync(scratch, { recursive: true, force: true });
  }

  async function run(args: string[], extraSettings = {}) {
    const { exitCode, stdout, stderr } = await product.cli([...args, '--json'], extraSettings);
    if (exitCode === 0) return JSON.parse(stdout);
    await close();
    throw new Error(`wangxiao ${args.join(' ')} failed: ${stderr}`);
  }

  const { accessKeyId, accessKeySecret, signName, templateCode } = ALIYUN_ACCOUNT;
  const smsAccount = ['--access-key-id', accessKeyId, '--sign-name', signName];
  await run(['school', 'create', SLUG, '--name', '行知网校', '--admin-phone', '13900000000']);
  await run(['sms', 'set', '--school', SLUG, ...smsAccount, '--template-code', templateCode], {
    ALIYUN_ACCESS_KEY_SECRET: accessKeySecret,
  });
  const course = await run(['import', 'course', writeCourseFolder(scratch), '--school', SLUG]);

  return { product, sms, site: { origin: product.origin, school: SLUG }, course, scratch, close };
}
