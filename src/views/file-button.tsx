import type { InputHTMLAttributes, ReactElement, ReactNode } from "react"

interface Props extends Pick<InputHTMLAttributes<HTMLInputElement>, "accept" | "multiple" | "disabled"> {
  children: ReactNode
  folder?: boolean
  onFiles: (files: [File, ...File[]]) => void
}

export function FileButton({ children, folder, onFiles, ...input }: Props): ReactElement {
  return (
    <label className="button">
      {children}
      <input
        type="file"
        className="unseen"
        {...input}
        {...(folder && { webkitdirectory: "" })}
        onChange={({ target }) => {
          const [first, ...rest] = target.files ?? []
          // Lets the same file be chosen again, once it has been mended.
          target.value = ""
          if (first) onFiles([first, ...rest])
        }}
      />
    </label>
  )
}
