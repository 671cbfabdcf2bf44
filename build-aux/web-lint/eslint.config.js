import js from "@eslint/js";
import globals from "globals";

const AS_TEXT = "Players' text must stay text: build nodes instead.";

export default [
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-shadow": "error",
      "no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML", "createContextualFragment"].map(
          (property) => ({ property, message: AS_TEXT }),
        ),
        { object: "document", property: "write", message: AS_TEXT },
      ],
    },
  },
];
