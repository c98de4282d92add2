// Flat drawings on a 400 × 400 canvas. Their classes take the colours of the page they are on.

const rect = (x, y, width, height, radius, paint) =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" class="${paint}"/>`;
const circle = (x, y, radius, paint) =>
  `<circle cx="${x}" cy="${y}" r="${radius}" class="${paint}"/>`;
const shape = (path, paint) => `<path d="${path}" class="${paint}"/>`;
const line = (path, paint, width = 10) =>
  `<path d="${path}" class="${paint} line" stroke-width="${width}"/>`;
const label = (x, y, size, paint, text) =>
  `<text x="${x}" y="${y}" font-size="${size}" class="${paint}">${text}</text>`;
const tilt = (degrees, ...parts) =>
  `<g transform="rotate(${degrees} 200 200)">${parts.join('')}</g>`;
const repeat = (count, draw) => Array.from({ length: count }, (_, index) => draw(index)).join('');

const coin = (x, y) =>
  circle(x, y, 56, 'accent') + circle(x, y, 43, 'shine') + label(x, y + 21, 58, 'deep', '¥');
const tick = (x, y) => circle(x, y, 50, 'accent') + line(`M${x - 22} ${y}l16 17 29-33`, 'deep', 12);
const pan = (x) =>
  line(`M${x} 105l-52 115M${x} 105l52 115`, 'tint', 5) +
  shape(`M${x - 64} 218h128a64 48 0 0 1-128 0`, 'accent');

const ILLUSTRATIONS = {
  calculator: [
    tilt(10, rect(130, 30, 220, 300, 22, 'shine')),
    tilt(
      -7,
      rect(70, 40, 230, 320, 30, 'paper'),
      rect(94, 66, 182, 70, 14, 'deep'),
      label(196, 117, 42, 'paper', '借 = 贷'),
      repeat(9, (key) =>
        rect(
          94 + (key % 3) * 64,
          158 + Math.floor(key / 3) * 62,
          54,
          52,
          14,
          key % 3 === 2 ? 'main' : 'tint',
        ),
      ),
    ),
    coin(325, 310),
  ],
  scales: [
    rect(190, 70, 20, 260, 10, 'paper'),
    pan(76),
    pan(324),
    rect(66, 94, 268, 18, 9, 'paper'),
    circle(200, 102, 28, 'paper'),
    circle(200, 102, 12, 'main'),
    rect(140, 312, 120, 26, 12, 'tint'),
    rect(105, 334, 190, 30, 12, 'paper'),
  ],
  ledger: [
    tilt(9, rect(100, 30, 240, 310, 22, 'shine')),
    tilt(
      -5,
      rect(55, 40, 260, 320, 22, 'paper'),
      rect(125, 24, 120, 40, 14, 'accent'),
      label(185, 122, 34, 'deep', '资产负债表'),
      repeat(
        5,
        (row) =>
          rect(85, 150 + row * 38, 115, 16, 8, 'tint') +
          rect(220, 150 + row * 38, 65, 16, 8, 'main'),
      ),
    ),
    tick(325, 315),
  ],
  chart: [
    rect(55, 45, 320, 250, 24, 'shine'),
    rect(25, 70, 330, 260, 24, 'paper'),
    repeat(5, (bar) =>
      rect(56 + bar * 56, 255 - bar * 24, 40, 45 + bar * 24, 8, bar > 2 ? 'main' : 'tint'),
    ),
    line('M66 215l62-42 52 14 110-76M256 106l38 2-8 38', 'deep', 9),
    coin(335, 320),
  ],
  book: [
    rect(18, 170, 364, 190, 18, 'shine'),
    shape('M200 180q-70-42-160-24v172q90-16 160 24z', 'paper'),
    shape('M200 180q70-42 160-24v172q-90-16-160 24z', 'tint'),
    repeat(3, (row) =>
      line(`M70 ${200 + row * 40}q55-6 102 16M330 ${200 + row * 40}q-55-6-102 16`, 'main', 8),
    ),
    shape('M146 84v36q54 30 108 0v-36z', 'paper'),
    shape('M200 20l112 46-112 46-112-46z', 'accent'),
    line('M296 72v46', 'accent', 7),
  ],
  blackboard: [
    line('M125 280l-28 90M275 280l28 90', 'tint', 16),
    rect(20, 60, 360, 236, 22, 'paper'),
    rect(38, 78, 324, 196, 12, 'deep'),
    label(200, 170, 60, 'paper', '因材施教'),
    line('M85 200q115-14 230 0', 'accent', 8),
    rect(130, 228, 140, 12, 6, 'main'),
    tick(340, 300),
  ],
  conversation: [
    rect(20, 50, 290, 170, 36, 'paper'),
    shape('M70 210v60l70-60z', 'paper'),
    label(165, 152, 48, 'deep', '同学们好'),
    rect(170, 195, 210, 125, 32, 'accent'),
    shape('M340 310v50l-60-50z', 'accent'),
    repeat(7, (bar) => {
      const height = [22, 48, 72, 40, 62, 34, 20][bar];
      return rect(203 + bar * 22, 258 - height / 2, 12, height, 6, 'deep');
    }),
  ],
  calendar: [
    tilt(8, rect(70, 55, 290, 280, 26, 'shine')),
    rect(40, 65, 300, 280, 26, 'paper'),
    shape('M40 140v-49q0-26 26-26h248q26 0 26 26v49z', 'accent'),
    repeat(2, (ring) => rect(105 + ring * 150, 40, 20, 56, 10, 'paper')),
    repeat(15, (day) =>
      rect(
        66 + (day % 5) * 52,
        166 + Math.floor(day / 5) * 54,
        40,
        40,
        10,
        [0, 1, 3, 6].includes(day) ? 'main' : 'tint',
      ),
    ),
    tick(335, 320),
  ],
};

const illustration = (name) =>
  `<svg class="illustration" viewBox="0 0 400 400">${ILLUSTRATIONS[name].join('')}</svg>`;

module.exports = { illustration };
