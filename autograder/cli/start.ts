#!/usr/bin/env node
// Nothing else is imported up here: on an old Node that would fail before this could say why.
import { requireSupportedNode } from "../system/node-range.mjs";

requireSupportedNode();
void import("./head-start").then(() => import("./arcade"));
