import js from "@eslint/js";
import globals from "globals";

// Run from the top of the project, so that it covers src/ too.
export default [
  { ignores: ["tests/test-results/"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser }, rules: { eqeqeq: "error", "prefer-const": "error" } },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
];
