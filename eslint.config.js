import js from "@eslint/js"
import { defineConfig } from "eslint/config"
import typescript from "typescript-eslint"

const mayNotImport = (files, regex, message) => ({
  files,
  rules: { "no-restricted-imports": ["error", { patterns: [{ regex, message }] }] },
})

export default defineConfig(
  { ignores: ["build", ".plasmo"] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    files: ["src/**/*.{ts,tsx}", "scripts/**/*.ts"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  mayNotImport(["src/**"], "^node:|/scripts/", "The extension runs in a browser."),
  mayNotImport(["src/x/**"], "^node:|^\\.\\./(?!core/)", "src/x imports only the core."),
  mayNotImport(["src/core/*/**"], "^node:|^react|^\\.\\./\\.\\./", "The core imports only itself."),
  mayNotImport(["src/core/*"], "^node:|^react|^\\.\\./", "The core imports only itself."),
  mayNotImport(["scripts/**"], "/src/(?!core/)", "The command imports only the core."),
  // The build and the benchmark are about the extension, so they may see it.
  { files: ["scripts/build/**", "scripts/bench/**"], rules: { "no-restricted-imports": "off" } },
  {
    files: ["src/core/**"],
    rules: {
      "no-restricted-globals": [
        "error",
        "window",
        "document",
        "navigator",
        "location",
        "chrome",
        "console",
        "fetch",
        "process",
        "Buffer",
      ],
    },
  },
)
