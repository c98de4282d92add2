import { Sitting } from '@app/features/player/sitting';

/** Ticks four times a second, as a player does. Returns the time afterwards. */
function play(sitting, { from, seconds, speed = 1 }) {
  sitting.resume(from);
  for (let tick = 1; tick <= seconds * 4; tick++) {
    sitting.tick(sitting.positionMs + 250 * speed, speed, from + tick * 250);
  }
  return from + seconds * 1000;
}

const reportOf = (sitting) => sitting.takeReport('ticket', 0)?.report;

test('a jump of the playhead is not watching, even where the player does not announce it', () => {
  const sitting = new Sitting(0);
  const time = play(sitting, { from: 0, seconds: 4 });
  sitting.tick(50_000, 1, time + 250);
  play(sitting, { from: time + 250, seconds: 2 });
  expect(reportOf(sitting)).toMatchObject({
    watched: [
      [0, 4000],
      [50_000, 52_000],
    ],
    positionMs: 52_000,
    studiedMs: 6000,
  });
});

test('a jump after a long stall is not watching either', () => {
  const sitting = new Sitting(0);
  sitting.resume(0);
  sitting.tick(30_000, 1, 60_000);
  expect(reportOf(sitting)).toMatchObject({ watched: [], positionMs: 30_000 });
});

test('double speed covers twice the lesson in the same study time', () => {
  const sitting = new Sitting(10_000);
  play(sitting, { from: 0, seconds: 5, speed: 2 });
  expect(reportOf(sitting)).toMatchObject({ watched: [[10_000, 20_000]], studiedMs: 5000 });
});

test('there is a report only when something has happened, and each holds the earlier ones', () => {
  const sitting = new Sitting(10_000);
  sitting.moveTo(10_000);
  expect(reportOf(sitting)).toBeUndefined();

  const time = play(sitting, { from: 0, seconds: 1 });
  expect(reportOf(sitting)).toMatchObject({ sequence: 1, watched: [[10_000, 11_000]] });
  expect(reportOf(sitting)).toBeUndefined();
  play(sitting, { from: time, seconds: 1 });
  expect(reportOf(sitting)).toMatchObject({ sequence: 2, watched: [[10_000, 12_000]] });
});
