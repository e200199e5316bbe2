import { useEffect, useState, type ReactElement } from "react"

import { LOCALES } from "../../i18n/locale"
import { choosePack, chooseShippedPack } from "../../packs/choose-pack"
import { readChoice, type PackChoice } from "../../packs/stored-packs"
import { Fault } from "../fault"
import { FileButton } from "../file-button"
import { useAction } from "../use-action"
import { useStrings } from "../use-strings"
import { STRINGS } from "./strings"

export function Packs(): ReactElement {
  const strings = useStrings(STRINGS)
  const [choice, setChoice] = useState<PackChoice>({})
  const { busy, fault, run } = useAction()
  useEffect(() => void readChoice().then(setChoice), [])

  return (
    <section className="card">
      <h2>{strings.title}</h2>
      <p className="quiet">{strings.lead}</p>
      {Object.values(LOCALES).map(({ lang, strings: { languageName } }) => (
        <div key={lang} className="row" role="group" aria-label={languageName}>
          <p className="grow">
            <strong lang={lang}>{languageName}</strong> · <bdi>{choice[lang]?.name ?? strings.shipped}</bdi>
          </p>
          {choice[lang] && (
            <button
              className="button"
              disabled={busy}
              onClick={() => run(() => chooseShippedPack(lang).then(setChoice))}
            >
              {strings.restore}
            </button>
          )}
          <FileButton folder disabled={busy} onFiles={(files) => run(() => choosePack(lang, files).then(setChoice))}>
            {strings.choose}
          </FileButton>
        </div>
      ))}
      {busy && <p role="status">{strings.checking}</p>}
      <Fault lead={strings.refused} cause={fault} />
    </section>
  )
}
