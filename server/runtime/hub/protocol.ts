import { z } from 'zod';

/** Ends every record of SignalR's JSON protocol. */
export const RECORD_END = '\x1e';

export const MESSAGE_TYPES = { invocation: 1, completion: 3, ping: 6, close: 7 } as const;

export const handshakeSchema = z.object({
  protocol: z.literal('json'),
  version: z.literal([1, 2]),
});

const invocationSchema = z.object({
  type: z.literal(MESSAGE_TYPES.invocation),
  target: z.string().max(100),
  arguments: z.array(z.unknown()),
  invocationId: z.string().max(100).optional(),
});
export type Invocation = z.infer<typeof invocationSchema>;

/** The hub offers no streams and asks for no results, so a client has nothing else to say. */
export const clientMessageSchema = z.discriminatedUnion('type', [
  invocationSchema,
  z.object({ type: z.literal(MESSAGE_TYPES.ping) }),
  z.object({ type: z.literal(MESSAGE_TYPES.close) }),
]);

export const encodeRecord = (message: object): string => JSON.stringify(message) + RECORD_END;

export const encodeInvocation = (target: string, payload: unknown): string =>
  encodeRecord({ type: MESSAGE_TYPES.invocation, target, arguments: [payload] });

/** Undefined for a record that is not JSON, or not what the schema allows. */
export function decodeRecord<Message>(
  schema: z.ZodType<Message>,
  record: string,
): Message | undefined {
  try {
    return schema.parse(JSON.parse(record));
  } catch {
    return undefined;
  }
}
