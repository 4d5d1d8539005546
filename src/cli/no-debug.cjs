/* global module */

// Stands in for `debug` in the bundle. Socket.IO calls it dozens of times for each move, and
// with `DEBUG=*` in the environment it would print every name, code and token.
const debug = () => () => undefined;

// Its packages take it in all three ways.
module.exports = Object.assign(debug, { debug, default: debug });
