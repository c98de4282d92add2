import { create } from 'qrcode';
import { sharp } from '@server/runtime/on-first-use';

const QUIET_MODULES = 2;
const [BLACK, WHITE] = [0, 255];

/** A PNG at least `widthPx` wide. sharp scales it, because the library's own PNG blocks the server. */
export function drawQrCode(text: string, widthPx: number): Promise<Buffer> {
  const { size, data } = create(text).modules;
  const scale = Math.ceil(widthPx / size);
  const margin = QUIET_MODULES * scale;
  const pixels = data.map((isDark) => (isDark ? BLACK : WHITE));
  return sharp(pixels, { raw: { width: size, height: size, channels: 1 } })
    .resize(size * scale, size * scale, { kernel: 'nearest' })
    .extend({ top: margin, right: margin, bottom: margin, left: margin, background: 'white' })
    .png()
    .toBuffer();
}
