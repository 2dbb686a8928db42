import { readFileSync } from "node:fs";

import js from "@eslint/js";
import globals from "globals";

const unchecked = JSON.parse(readFileSync(new URL("unchecked.json", import.meta.url), "utf8"));

export default [
  { ignores: unchecked.map((name) => `voicegame/web/static/${name}`) },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["voicegame/**"], languageOptions: { globals: globals.browser } },
  { files: ["lint/**"], languageOptions: { globals: globals.node } },
];
