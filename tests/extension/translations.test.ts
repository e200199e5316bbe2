import { describe, expect, test } from "vitest"

import { LOCALES } from "../../src/i18n/locale"
import { ar } from "../../src/views/desk/strings/ar"
import { en } from "../../src/views/desk/strings/en"
import { tr } from "../../src/views/desk/strings/tr"
import { WELCOME_STRINGS } from "../../src/views/welcome/strings"

const spelled = (strings) => Object.values(strings).map((text) => (typeof text === "function" ? text(3) : text))

describe.each([
  ["shared", { en: LOCALES.en.strings, tr: LOCALES.tr.strings, ar: LOCALES.ar.strings }],
  ["welcome", WELCOME_STRINGS],
  ["desk", { en, tr, ar }],
])("the %s strings", (_, strings) => {
  test.each(["tr", "ar"])("are all in %s, with none left in English", (lang) => {
    const english = spelled(strings.en)
    expect(Object.keys(strings[lang])).toEqual(Object.keys(strings.en))
    expect(spelled(strings[lang]).filter((text, at) => !text.trim() || text === english[at])).toEqual([])
  })

  test("in Arabic are in Arabic script", () => {
    expect(spelled(strings.ar).filter((text) => !/\p{Script=Arabic}/u.test(text))).toEqual([])
  })
})

test("descriptions fit the store's 132 characters", () => {
  for (const { strings } of Object.values(LOCALES)) expect(strings.description.length).toBeLessThanOrEqual(132)
})
