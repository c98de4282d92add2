// Where this mini-program finds its school. Edit this file in the bundle before uploading it.
module.exports = {
  // The server's address. For release it must be https, and listed among the platform's domains.
  origin: 'http://127.0.0.1:3000',
  // The school's slug. Empty means the school that the server has for that address.
  school: '',
};
