import { expect, test } from "vitest"

import { LOCALES } from "../../src/i18n/locale"

const english = LOCALES.en.strings

test.each([LOCALES.tr, LOCALES.ar])("$lang has every string, and none left in English", ({ strings }) => {
  expect(Object.keys(strings)).toEqual(Object.keys(english))
  expect(Object.keys(english).filter((key) => !strings[key].trim() || strings[key] === english[key])).toEqual([])
})

test("the Arabic strings are in Arabic script", () => {
  expect(Object.values(LOCALES.ar.strings).filter((text) => !/\p{Script=Arabic}/u.test(text))).toEqual([])
})

test("descriptions fit the store's 132 characters", () => {
  for (const { strings } of Object.values(LOCALES)) expect(strings.description.length).toBeLessThanOrEqual(132)
})
