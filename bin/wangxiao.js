#!/usr/bin/env node
const { launch } = require('../scripts/lib/launch');
const { runScript } = require('../scripts/lib/processes');

runScript(launch);
