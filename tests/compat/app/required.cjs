module.exports = [
  require('textlogit/predict'),
  require('textlogit/sentiment'),
  () => [require('textlogit'), require('textlogit/classic'), require('textlogit/vectors/es')],
];
