// Mocha's own default leaves a core idle.
const jobs = require("node:os").availableParallelism();

module.exports = { import: "tsx", timeout: 180000, exit: true, parallel: true, jobs };
