// Makes the demo school's media: node scripts/demo-media [NAME-PREFIX…]
// Needs Chromium, ffmpeg, espeak-ng and the Noto Sans CJK fonts. The results are committed.

const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { transformSync } = require('esbuild');
const sharp = require('sharp');
const { launchChromium } = require('../../tests/support/browser/chromium');
const { fromRoot } = require('../lib/project');
const { HANDOUTS, LECTURES } = require('./lectures');
const { handout, logo, poster, slide } = require('./pages');
const { BANNERS, COVERS } = require('./posters');
const { record, speak } = require('./recording');

const ASSETS = fromRoot('server/modules/files/demo-assets');
const STYLES = fs.readFileSync(path.join(__dirname, 'styles.css'), 'utf8');
const WIDESCREEN = { width: 960, height: 540 };
const BANNER = { width: 1400, height: 560 };
const LOGO = { width: 256, height: 256 };
const JPEG = { quality: 84, mozjpeg: true, chromaSubsampling: '4:4:4' };

/** The server's list is TypeScript, which Node 20 cannot require. */
async function loadAssetList() {
  const { code } = transformSync(fs.readFileSync(`${ASSETS}.ts`, 'utf8'), { loader: 'ts' });
  return (await import(`data:text/javascript,${encodeURIComponent(code)}`)).DEMO_ASSETS;
}

const narration = ({ heading, points, say }) =>
  say ?? [heading, ...points.map((point) => point.join('，'))].join('。');

function makersFor(page, scratch) {
  const show = (html) => page.setContent(`<!doctype html><style>${STYLES}</style>${html}`);

  async function draw(html, size) {
    await page.setViewportSize(size);
    await show(html);
    return sharp(await page.screenshot());
  }

  async function lecture(name, asset, output) {
    const { course, title } = asset;
    const subtitle = '演示课程 · 合成语音';
    const script = [
      {
        html: poster({ course, exam: course, title, subtitle, footer: '启航网校' }),
        text: `这是演示课程，使用合成语音。这一讲，我们学习${title}。`,
      },
      ...LECTURES[name].map((part) => ({ html: slide(asset, part), text: narration(part) })),
    ];
    const scenes = [];
    for (const [index, { html, text }] of script.entries()) {
      const voice = path.join(scratch, `${index}.wav`);
      const picture = asset.extension === 'mp4' && path.join(scratch, `${index}.png`);
      if (picture) await (await draw(html, WIDESCREEN)).toFile(picture);
      scenes.push({ voice, picture, seconds: speak(text, voice) });
    }
    record(scenes, output);
  }

  return {
    video: lecture,
    audio: lecture,
    logo: async (_name, _asset, output) => (await draw(logo(), LOGO)).toFile(output),
    async cover(name, { title }, output) {
      const html = poster({ course: title, title, ...COVERS[name] });
      await (await draw(html, WIDESCREEN)).jpeg(JPEG).toFile(output);
    },
    async banner(name, { title }, output) {
      const html = poster({ ...BANNERS[name], title, titleVh: 14 });
      await (await draw(html, BANNER)).jpeg(JPEG).toFile(output);
    },
    async handout(name, asset, output) {
      await show(handout(asset, HANDOUTS[name]));
      const margin = { top: '18mm', right: '18mm', bottom: '18mm', left: '18mm' };
      await page.pdf({ path: output, format: 'A4', margin, printBackground: true });
    },
  };
}

async function main(prefixes) {
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'demo-media-'));
  const browser = await launchChromium();
  try {
    const makers = makersFor(await browser.newPage(), scratch);
    for (const [name, asset] of Object.entries(await loadAssetList())) {
      if (prefixes.length > 0 && !prefixes.some((prefix) => name.startsWith(prefix))) continue;
      const output = path.join(ASSETS, `${name}.${asset.extension}`);
      await makers[name.split('-')[0]](name, asset, output);
      console.log(`${path.basename(output)}\t${Math.ceil(fs.statSync(output).size / 1024)} KB`);
    }
  } finally {
    await browser.close();
    fs.rmSync(scratch, { recursive: true });
  }
}

void main(process.argv.slice(2));
