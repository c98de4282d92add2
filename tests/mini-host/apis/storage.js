/**
 * @param {import('../sandbox').Sandbox} sandbox
 * @param {Record<string, unknown>} storage Read and written in place.
 * @returns {import('./index').ApiGroup}
 */
function storageApis({ copy }, storage) {
  const direct = {
    getStorageSync: (key) => copy(storage[key] ?? ''),
    setStorageSync: (key, value) => void (storage[key] = JSON.parse(JSON.stringify(value))),
    removeStorageSync: (key) => void Reflect.deleteProperty(storage, key),
    clearStorageSync: () => Object.keys(storage).forEach(direct.removeStorageSync),
    getStorageInfoSync: () => copy({ keys: Object.keys(storage) }),
  };
  const handlers = {
    getStorage({ key }) {
      if (!(key in storage)) throw new Error('data not found');
      return { data: direct.getStorageSync(key) };
    },
    setStorage: ({ key, data }) => direct.setStorageSync(key, data),
    removeStorage: ({ key }) => direct.removeStorageSync(key),
    clearStorage: direct.clearStorageSync,
  };
  return { direct, handlers };
}

module.exports = { storageApis };
