const { TestEnvironment } = require('jest-environment-jsdom');

/** A browser window at the shared server's address, so the app's requests really reach it. */
module.exports = class PageEnvironment extends TestEnvironment {
  constructor({ globalConfig, projectConfig }, context) {
    const { origin } = JSON.parse(process.env.SHARED_SERVER);
    const testEnvironmentOptions = {
      ...projectConfig.testEnvironmentOptions,
      url: `${origin}/wxw/`,
    };
    super({ globalConfig, projectConfig: { ...projectConfig, testEnvironmentOptions } }, context);
    // The page itself cannot set or clear an HttpOnly cookie.
    this.global.cookieJar = this.dom.cookieJar;
  }
};
