import { validate } from '@tests/mini-host/validate';
import { outputOf } from '../../scripts/build/index';

test('WeChat’s own compilers accept the templates and styles', () => {
  expect(validate(outputOf('weapp'))).toEqual([]);
});
