// zustand, with a way to put every store back as it was when the app loaded.
const zustand = require('zustand/react');

const stores = [];

function createTracked(initializer) {
  const store = zustand.create(initializer);
  stores.push(store);
  return store;
}

module.exports = {
  ...require('zustand/vanilla'),
  ...zustand,
  create: (initializer) => (initializer ? createTracked(initializer) : createTracked),
  resetStores: () => stores.forEach((store) => store.setState(store.getInitialState(), true)),
};
