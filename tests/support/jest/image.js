// Stands in for every imported picture, which the build turns into an address.
module.exports = '/image.png';
