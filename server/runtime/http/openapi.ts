import { z } from 'zod';
import type { CallDefinition, CallName } from '@contract/define';
import { calls } from '@contract/index';
import { version } from '../../../package.json';
import { splitCallName } from './dispatch';

function jsonSchema(schema: z.ZodType, io: 'input' | 'output'): z.core.JSONSchema.BaseSchema {
  const converted = z.toJSONSchema(schema, { io, unrepresentable: 'any' });
  delete converted.$schema;
  return converted;
}

const envelopeOf = (data: object): object => ({
  'application/json': {
    schema: {
      type: 'object',
      required: ['status', 'msg', 'data'],
      properties: { status: { type: 'integer' }, msg: { type: 'string' }, data },
    },
  },
});

function parametersOf(schema: z.ZodObject | undefined, place: 'path' | 'query'): object[] {
  if (!schema) return [];
  const { properties = {}, required = [] } = jsonSchema(schema, 'input');
  return Object.entries(properties).map(([name, property]) => ({
    name,
    in: place,
    required: required.includes(name),
    schema: property,
  }));
}

function requestBodyOf({ body, consumes }: CallDefinition): object | undefined {
  if (consumes) return { required: true, content: { [consumes]: {} } };
  if (!body) return undefined;
  return { required: true, content: { 'application/json': { schema: jsonSchema(body, 'input') } } };
}

function successOf({ response, produces, headersOnly }: CallDefinition): object {
  if (headersOnly) return { [headersOnly]: { description: 'Done. The answer is in the headers.' } };
  const data = response ? jsonSchema(response, 'output') : { type: 'null' };
  return {
    200: { description: 'Done', content: produces ? { [produces]: {} } : envelopeOf(data) },
  };
}

function operationOf(definition: CallDefinition): object {
  const { summary, access, params, query, idempotent, feature } = definition;
  return {
    summary,
    'x-access': access,
    'x-feature': feature,
    security: access === 'public' ? [] : [{ token: [] }],
    parameters: [
      { $ref: '#/components/parameters/Tenant' },
      { $ref: '#/components/parameters/Platform' },
      ...(idempotent ? [{ $ref: '#/components/parameters/IdempotencyKey' }] : []),
      ...parametersOf(params, 'path'),
      ...parametersOf(query, 'query'),
    ],
    requestBody: requestBodyOf(definition),
    responses: {
      ...successOf(definition),
      default: { $ref: '#/components/responses/Refusal' },
    },
  };
}

const header = (name: string, description: string): object => ({
  name,
  in: 'header',
  description,
  schema: { type: 'string' },
});

const COMPONENTS = {
  securitySchemes: { token: { type: 'http', scheme: 'bearer' } },
  parameters: {
    Tenant: header('X-Tenant', 'A school’s id or slug. Default: the host’s school.'),
    Platform: header('X-Platform', 'h5, weapp or tt. Default: h5.'),
    IdempotencyKey: header('Idempotency-Key', 'A repeat within a day gets the first answer.'),
  },
  responses: {
    Refusal: {
      description:
        '`msg` names the cause. `data` may hold `reason`, `fields`, `retryAfterSeconds`.',
      content: envelopeOf({ type: ['object', 'null'] }),
    },
  },
};

/** The OpenAPI document of the whole contract. */
export function describeApi(): object {
  const paths: Record<string, Record<string, object>> = {};
  const add = (name: CallName, operation: object): void => {
    const { method, path } = splitCallName(name);
    (paths[path] ??= {})[method.toLowerCase()] = operation;
  };

  for (const [name, definition] of Object.entries(calls) as [CallName, CallDefinition][]) {
    const operation = operationOf(definition);
    add(name, operation);
    for (const alias of definition.aliases ?? []) {
      add(alias, { ...operation, 'x-alias-of': splitCallName(name).path });
    }
  }
  return { openapi: '3.1.0', info: { title: 'Wangxiao', version }, paths, components: COMPONENTS };
}
