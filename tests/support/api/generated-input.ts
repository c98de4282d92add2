// Inputs for any call, made from its description in OpenAPI.

import { describeApi } from '@server/runtime/http/openapi';

const FORMATS = {
  date: '2027-03-02',
  'date-time': '2027-03-02T01:00:00.000Z',
  uri: 'https://example.com/',
};
const PATTERNED = [
  '13912345678',
  '123456',
  '2027-03',
  '08:00',
  'A',
  '/pages/index/index',
  'abcdefgh12345678',
];

const firstKind = (schema) => (schema.anyOf ?? schema.oneOf ?? schema.allOf)?.[0] ?? schema;

/** A value that fits the schema, with `id` for every id and `text` for every free text. */
function fitting(described, fill) {
  const schema = firstKind(described);
  if ('const' in schema) return schema.const;
  if (schema.enum) return schema.enum[0];
  switch ([schema.type].flat()[0]) {
    case 'object':
      return Object.fromEntries(
        (schema.required ?? []).map((key) => [key, fitting(schema.properties?.[key] ?? {}, fill)]),
      );
    case 'array':
      return Array(Math.max(schema.minItems ?? 1, 1)).fill(fitting(schema.items ?? {}, fill));
    case 'boolean':
      return true;
    case 'integer':
    case 'number':
      return fill.isLargest ? (schema.maximum ?? 1e300) : Math.max(schema.minimum ?? 1, 1);
    default:
      if (schema.format === 'uuid') return fill.id;
      if (schema.format in FORMATS) return FORMATS[schema.format];
      if (schema.pattern)
        return PATTERNED.find((text) => new RegExp(schema.pattern, 'u').test(text)) ?? 'a';
      return fill.text.padEnd(schema.minLength ?? 0, 'a');
  }
}

function describeCall(name, operation) {
  const body = firstKind(operation.requestBody?.content['application/json']?.schema ?? {});
  const fields = [
    ...operation.parameters
      .filter((parameter) => !parameter.$ref)
      .map(({ name: key, in: place, required, schema }) => ({
        part: place === 'path' ? 'params' : 'query',
        key,
        required,
        schema,
      })),
    ...Object.entries(body.properties ?? {}).map(([key, schema]) => ({
      part: 'body',
      key,
      required: body.required?.includes(key),
      schema,
    })),
  ];

  /** Optional ids and numbers are given too, since they reach the database. */
  function input({ id = crypto.randomUUID(), text = '测试', isLargest = false } = {}) {
    const parts = { params: {}, query: {}, body: body.properties && {} };
    for (const { part, key, required, schema } of fields) {
      const { format, type } = firstKind(schema);
      const isGiven =
        required || (format === 'uuid' && key !== 'tenantId') || (isLargest && type === 'integer');
      if (isGiven) parts[part][key] = fitting(schema, { id, text, isLargest });
    }
    return parts;
  }

  /** Each has one field that its description rules out. */
  function* malformed() {
    for (const { part, key, required, schema } of fields) {
      const { type, maxLength, format } = firstKind(schema);
      const isPlain = schema === firstKind(schema);
      const faults = {
        ...(required && part !== 'params' && { missing: undefined }),
        ...(part === 'body' && type && type !== 'object' && { 'wrong type': { a: 1 } }),
        ...(isPlain && (type === 'integer' || format) && { 'wrong form': 'abc' }),
        ...(isPlain && type === 'integer' && { huge: 1e30 }),
        ...(isPlain && maxLength < 5000 && { huge: 'a'.repeat(maxLength + 1) }),
        ...(type === 'string' && { NUL: 'a\0b' }),
      };
      for (const [fault, value] of Object.entries(faults)) {
        const parts = input();
        parts[part][key] = value;
        yield { fault: `${key} ${fault}`, parts };
      }
    }
  }

  const takesId = JSON.stringify(fields).includes('"format":"uuid"');
  return { name, access: operation['x-access'], takesId, input, malformed };
}

export const everyCall = () =>
  Object.entries(JSON.parse(JSON.stringify(describeApi())).paths).flatMap(([path, methods]) =>
    Object.entries(methods)
      .filter(([, operation]) => !operation['x-alias-of'])
      .map(([method, operation]) => describeCall(`${method.toUpperCase()} ${path}`, operation)),
  );
