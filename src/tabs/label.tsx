import "../views/base.css"
import "../views/page.css"
import "../views/labelling/form/form.css"

import { followSettings } from "../settings/settings"
import { LabelPopup } from "../views/labelling/label-popup"

void followSettings()
// The toolbar's popup was lent for this one opening. In Firefox, only the form can tell when that has happened.
void chrome.action.setPopup({ popup: "/popup.html" })

export default LabelPopup
