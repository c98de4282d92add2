/**
 * Delivers a component's event to a page as the platform would. Only taps bubble.
 * @param {import('./sandbox').Sandbox} sandbox
 * @param {any} page
 * @param {import('./tree').Node} origin
 * @param {{ type: string, detail: object, description: string }} event
 */
function sendEvent(sandbox, page, origin, { type, detail, description }) {
  const chain = [origin];
  while (type === 'tap' && chain.at(-1).parent) chain.push(chain.at(-1).parent);
  if (chain.some((node) => node.attributes.disabled)) throw new Error(`${description} is disabled`);

  // Taro holds a bubbling event back until the outermost listener has had it too.
  const listeners = chain.filter((node) => node.events.includes(type));
  if (!listeners.length) throw new Error(`Nothing handles ${type} on ${description}`);

  /** @param {import('./tree').Node} node */
  const reference = ({ sid, attributes }) => ({ id: attributes.id ?? sid, dataset: { sid } });
  const target = reference(chain.find((node) => node.tag !== 'block') ?? origin);
  for (const node of listeners) {
    sandbox.guard(() => page.eh({ type, detail, target, currentTarget: reference(node) }));
  }
}

module.exports = { sendEvent };
