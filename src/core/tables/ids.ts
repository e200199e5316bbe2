/** How spreadsheets and R are kept from rounding an id, and how pandas writes a short one. */
const DRESSED_ID = /^(?:'|="|x(?=\d{15}))(\d+)"?$|^(\d{1,15})\.0$/
export const ROUNDED_ID = /^\d(?:[.,]\d+)?e\+?\d\d$|^\d{16,}[.,]0+$/i

/** An id as it was before a spreadsheet, R or pandas wrote it. */
export const plainId = (cell: string): string => cell.trim().replace(DRESSED_ID, "$1$2")

export const roundedIdError = (id: string): Error =>
  new Error(`a spreadsheet has rounded the id to ${id}; format that column as text`)
