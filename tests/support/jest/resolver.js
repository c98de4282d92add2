/** Resolves as jest does, but also finds packages that export nothing for `require`. */
module.exports = (request, options) => {
  try {
    return options.defaultResolver(request, options);
  } catch {
    const conditions = [...(options.conditions ?? ['node']), 'import'];
    return options.defaultResolver(request, { ...options, conditions });
  }
};
