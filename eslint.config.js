import js from "@eslint/js";
import globals from "globals";

// A folder of scripts may import only from those before it.
const LAYERS = ["ui", "data", "engine", "cite", "reading-list", "pages"];

const layerRules = LAYERS.map((layer, at) => {
  const above = [...LAYERS.slice(at + 1).map((name) => `/${name}/`), "/main\\.js$"];
  const pattern = { regex: above.join("|"), message: `Imports point one way: ${LAYERS.join(" < ")}.` };
  return {
    files: [`templates/theme/scripts/${layer}/**`],
    rules: { "no-restricted-imports": ["error", { patterns: [pattern] }] },
  };
});

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, PROVIDED: "readonly", EMBED: "readonly" } },
    rules: {
      eqeqeq: "error",
      "max-len": ["error", { code: 120 }],
      "no-cond-assign": ["error", "always"],
      "no-nested-ternary": "error",
      "no-sequences": ["error", { allowInParentheses: false }],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  ...layerRules,
];
