// The site and the npm package must run in the browsers of `browserslist` in package.json. Its scripts are held to their
// syntax and their APIs here, and to their built-in objects by `lib` in tsconfig.json.

import css from "@eslint/css";
import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";
import manifest from "./package.json" with { type: "json" };

/** Every browser had the rest of the style sheets' features by the end of 2021. Ours have these too, or lose only a tint without them. */
const NEWER_CSS = {
  allowProperties: ["accent-color", "color-scheme", "outline", "user-select"],
  allowPropertyValues: { "overflow-wrap": ["anywhere"] },
  allowFunctions: ["fit-content"],
  allowSelectors: ["backdrop", "focus-visible"],
};

export default [
  { ignores: ["**/dist"] },
  { files: ["**/*.js"], ...js.configs.recommended, languageOptions: { globals: globals.browser } },
  { files: ["**/tests/**"], languageOptions: { globals: globals.node } },
  {
    files: ["**/site/**/*.js", "npm/src/*.js"],
    plugins: { compat },
    languageOptions: { ecmaVersion: 2022 },
    settings: { browsers: manifest.browserslist, lintAllEsApis: true },
    rules: {
      "compat/compat": "error",
      "no-restricted-syntax": ["error", { selector: "MemberExpression[property.name=/^aria[A-Z]/]", message: "Firefox 114 has only the attribute." }],
    },
  },
  { files: ["**/site/js/browser-check.js"], languageOptions: { ecmaVersion: 5, sourceType: "script", globals: globals.es2015 } },
  {
    files: ["**/site/**/*.css"],
    language: "css/css",
    plugins: { css },
    rules: { "css/use-baseline": ["error", { available: 2021, ...NEWER_CSS }] },
  },
];
