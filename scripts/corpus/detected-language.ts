// Loading the detector takes a moment, so this is imported only once a post names no language.
import { cleanText } from "../../src/core/text/clean"
import { identifyLanguage } from "../../src/core/text/identify-language"

export const detectedLanguage = (text: string): string | null => identifyLanguage(cleanText(text))
